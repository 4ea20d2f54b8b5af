import {
  ALPHANUMERIC,
  characterAt,
  DIGIT,
  FOLDED,
  IN_WORD,
  isAt,
  LETTER,
  QUOTE,
  SILENT,
  SPACE,
  skip,
  UNSPACED,
  UPPER,
} from "./characters.ts";
import { EMPTY_HASH, extendHash, type KeyTable, keyOfHash } from "./key-table.ts";
import type { Language } from "./language.ts";
import { opensQuotation } from "./quotations.ts";
import { segmentRun } from "./segmenter.ts";
import { type Lexicon, Terms } from "./terms.ts";
import { addToken, MARK, type Tokens, tokensFor } from "./tokens.ts";
import { TRAIT } from "./traits.ts";
import { keyOfWord, PERIOD } from "./words.ts";

const COMMA = 0x2c;
const HYPHEN = 0x2d;
const APOSTROPHE = 0x27;
const CURLY_APOSTROPHE = 0x2019;
/** For a run of Chinese in text of a language that does not say otherwise. */
const CHARACTERS_PER_WORD = 1.5;

/** Turns text of any language into tokens, keeping their offsets and making no strings. */
export class Scanner {
  readonly language: Language;
  readonly dictionary: KeyTable | undefined;
  readonly terms: Terms;
  tokens: Tokens;
  /** Whether the text scanned so far ends inside a quotation. */
  quoted = false;
  /** Whether the last scan closed a quotation that was never opened. */
  strayQuote = false;
  /** Counted over one scan. */
  private spaces = 0;
  private unspacedCharacters = 0;
  private unspacedTokens = 0;

  /** `characters` is the total length of the text that will be scanned. */
  constructor(language: Language, characters: number, lexicon?: Partial<Lexicon>) {
    // Heaps' law, with constants that leave room for most news.
    const expectedTerms = Math.ceil(8 + 2.6 * characters ** 0.62);
    this.language = language;
    this.dictionary = lexicon?.dictionary;
    this.terms = new Terms(language, expectedTerms, lexicon?.forms);
    this.tokens = tokensFor(characters);
  }

  /** Appends the tokens of `text.slice(start, end)`, and returns how many words a budget counts. */
  scan(text: string, start: number, end: number): number {
    const firstToken = this.tokens.count;
    this.strayQuote = false;
    this.spaces = 0;
    this.unspacedCharacters = 0;
    this.unspacedTokens = 0;
    let marks: number = MARK.afterBreak;
    for (let index = start; index < end; ) {
      const wordsEnd = this.addPlainWords(text, index, end, marks);
      if (wordsEnd > index) marks = 0;
      if (wordsEnd === end) break;
      index = wordsEnd + 1;
      const character = characterAt(text, wordsEnd);
      if (character & SPACE) {
        if (!isAt(text, wordsEnd - 1, SPACE)) this.spaces++;
      } else if (character & UNSPACED) {
        index = this.addUnspacedWords(text, wordsEnd, end, marks);
        marks = 0;
      } else if (!joinsWords(text, wordsEnd, character)) {
        if (character & QUOTE) this.passQuote(text, wordsEnd);
        marks = MARK.afterBreak;
      }
    }
    return Math.max(this.spaces + 1, this.countUnspacedWords(this.tokens.count - firstToken));
  }

  /**
   * Appends words for as long as single spaces separate them, and returns where that stops. This is
   * the library's hottest loop, so it reads each character once and leaves all else to `scan`.
   */
  private addPlainWords(text: string, start: number, end: number, firstMarks: number): number {
    const { terms, tokens } = this;
    const quoted = this.quoted ? MARK.quoted : 0;
    let marks = firstMarks | quoted;
    let index = start;
    while (index < end) {
      let character = characterAt(text, index);
      if (!(character & ALPHANUMERIC)) break;
      const wordStart = index;
      marks |= Number((character & UPPER) !== 0) * MARK.capital;
      let hash = EMPTY_HASH;
      do {
        hash = extendHash(hash, character & FOLDED);
        character = ++index < end ? characterAt(text, index) : 0;
      } while (character & IN_WORD);
      let key = keyOfHash(hash);
      const isPlain = (character & SPACE) !== 0;
      if (!isPlain) {
        const pieceEnd = index;
        index = endOfWord(text, wordStart, index, end);
        if (index > pieceEnd) key = keyOfWord(text, wordStart, index);
      }
      let term = terms.termOf(key, text, wordStart, index);
      if (terms.traits[term] & TRAIT.acronym && isAt(text, index - 1, UPPER)) {
        term = terms.acronymOf(key);
      }
      addToken(tokens, term, wordStart, index, marks);
      if (!isPlain) break;
      marks = quoted;
      this.spaces++;
      index++;
    }
    return index;
  }

  private addUnspacedWords(text: string, start: number, end: number, marks: number): number {
    const tokensBefore = this.tokens.count;
    const run = segmentRun(this, text, start, end, this.quoted ? marks | MARK.quoted : marks);
    this.unspacedCharacters += run.characters;
    this.unspacedTokens += this.tokens.count - tokensBefore;
    return run.end;
  }

  /** By characters and not by tokens, so that a budget means the same with any model or none. */
  private countUnspacedWords(tokens: number): number {
    if (this.unspacedCharacters === 0) return 0;
    const perWord = this.language.rules.charactersPerWord ?? CHARACTERS_PER_WORD;
    return tokens - this.unspacedTokens + Math.ceil(this.unspacedCharacters / perWord);
  }

  private passQuote(text: string, index: number): void {
    const opens = opensQuotation(text, index, this.quoted);
    // After a digit the mark means inches or seconds.
    if (!opens && !this.quoted && !isAt(text, index - 1, DIGIT)) this.strayQuote = true;
    this.quoted = opens;
  }
}

/** Where a word ends that may go on past `from`: "3.5", "1,200", "U.S", a separate accent. */
function endOfWord(text: string, start: number, from: number, limit: number): number {
  let end = from;
  while (end < limit && continuesWord(text, start, end)) end = skip(text, end + 1, limit, IN_WORD);
  return end;
}

function continuesWord(text: string, start: number, index: number): boolean {
  const character = characterAt(text, index);
  const code = character & FOLDED;
  if (code !== PERIOD && code !== COMMA) return (character & SILENT) !== 0;
  if (isAt(text, index - 1, DIGIT)) return isAt(text, index + 1, DIGIT);
  const afterInitial =
    code === PERIOD && (index - start === 1 || text.charCodeAt(index - 2) === PERIOD);
  return afterInitial && isAt(text, index + 1, LETTER) && !isAt(text, index + 2, IN_WORD);
}

/** A hyphen or an apostrophe inside a word separates tokens, but does not break a phrase. */
function joinsWords(text: string, index: number, character: number): boolean {
  const code = character & FOLDED;
  const isJoiner = code === HYPHEN || code === APOSTROPHE || code === CURLY_APOSTROPHE;
  return isJoiner && isAt(text, index - 1, IN_WORD | SILENT) && isAt(text, index + 1, IN_WORD);
}
