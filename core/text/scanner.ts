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

const PERIOD = 0x2e;
const COMMA = 0x2c;
const HYPHEN = 0x2d;
/** For a run of Chinese in text of a language that does not say otherwise. */
const CHARACTERS_PER_WORD = 1.5;

/** Turns text of any language into tokens, in one pass that keeps offsets and makes no strings. */
export class Scanner {
  readonly language: Language;
  readonly dictionary: KeyTable | undefined;
  readonly terms: Terms;
  tokens: Tokens;
  /** Whether the text scanned so far ends inside a quotation. */
  quoted = false;
  /** Whether the last scan closed a quotation that was never opened. */
  strayQuote = false;

  /** `characters` is the total length of the text that will be scanned. */
  constructor(language: Language, characters: number, lexicon?: Partial<Lexicon>) {
    // Heaps' law, with constants that fit news.
    const expectedTerms = Math.ceil(8 + 2.2 * characters ** 0.62);
    this.language = language;
    this.dictionary = lexicon?.dictionary;
    this.terms = new Terms(language, expectedTerms, lexicon?.forms);
    this.tokens = tokensFor(characters);
  }

  /** Appends the tokens of `text.slice(start, end)`, and returns how many words a budget counts. */
  scan(text: string, start: number, end: number): number {
    const firstToken = this.tokens.count;
    let spacedWords = 1;
    let unspacedCharacters = 0;
    let unspacedTokens = 0;
    let marks: number = MARK.afterBreak;
    this.strayQuote = false;
    for (let index = start; index < end; ) {
      const character = characterAt(text, index);
      if (character & ALPHANUMERIC) {
        if (character & UPPER) marks |= MARK.capital;
        index = this.scanWord(text, index, end, this.quoted ? marks | MARK.quoted : marks);
        marks = 0;
      } else if (character & SPACE) {
        do index++;
        while (index < end && characterAt(text, index) & SPACE);
        spacedWords++;
      } else if (character & UNSPACED) {
        const before = this.tokens.count;
        const run = segmentRun(this, text, index, end, this.quoted ? marks | MARK.quoted : marks);
        unspacedCharacters += run.characters;
        unspacedTokens += this.tokens.count - before;
        index = run.end;
        marks = 0;
      } else {
        if (character & QUOTE) this.passQuote(text, index);
        if (!joinsWords(text, index, character)) marks = MARK.afterBreak;
        index++;
      }
    }
    if (unspacedCharacters === 0) return spacedWords;
    const perWord = this.language.rules.charactersPerWord ?? CHARACTERS_PER_WORD;
    const otherTokens = this.tokens.count - firstToken - unspacedTokens;
    return Math.max(spacedWords, otherTokens + Math.ceil(unspacedCharacters / perWord));
  }

  /** Appends the word at `start` and returns its end. The key is that of `keyOfWord`. */
  private scanWord(text: string, start: number, limit: number, marks: number): number {
    let hash = EMPTY_HASH;
    let end = start;
    for (; end < limit; end++) {
      const character = characterAt(text, end);
      if (character & IN_WORD) hash = extendHash(hash, character & FOLDED);
      else if (character & SPACE || !continuesWord(text, start, end, character)) break;
      else if ((character & FOLDED) === PERIOD && isAt(text, end + 1, DIGIT)) {
        hash = extendHash(hash, PERIOD);
      }
    }
    const key = keyOfHash(hash);
    let term = this.terms.termOf(key, text, start, end);
    if (marks & MARK.capital && this.terms.traits[term] & TRAIT.acronym) {
      if (isAt(text, end - 1, UPPER)) term = this.terms.acronymOf(key);
    }
    addToken(this.tokens, term, start, end, marks);
    return end;
  }

  private passQuote(text: string, index: number): void {
    const opens = opensQuotation(text, index, this.quoted);
    // After a digit the mark means inches or seconds.
    if (!opens && !this.quoted && !isAt(text, index - 1, DIGIT)) this.strayQuote = true;
    this.quoted = opens;
  }
}

/** Whether a word goes on past a unit that is no letter or digit: "3.5", "1,200", "U.S". */
function continuesWord(text: string, start: number, index: number, character: number): boolean {
  const code = character & FOLDED;
  if (code !== PERIOD && code !== COMMA) return (character & SILENT) !== 0;
  if (isAt(text, index + 1, DIGIT)) return isAt(text, index - 1, DIGIT);
  const afterInitial = index - start === 1 || text.charCodeAt(index - 2) === PERIOD;
  return (
    code === PERIOD &&
    afterInitial &&
    isAt(text, index + 1, LETTER) &&
    !isAt(text, index + 2, IN_WORD)
  );
}

/** A hyphen or an apostrophe inside a word separates tokens, but does not break a phrase. */
function joinsWords(text: string, index: number, character: number): boolean {
  const code = character & FOLDED;
  const isJoiner = code === HYPHEN || code === 0x27 || code === 0x2019;
  return isJoiner && isAt(text, index - 1, IN_WORD | SILENT) && isAt(text, index + 1, IN_WORD);
}
