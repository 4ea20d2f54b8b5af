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
import { type Language, traitsOf } from "./language.ts";
import { opensQuotation } from "./quotations.ts";
import { segmentRun } from "./segmenter.ts";
import { type Lexicon, Terms } from "./terms.ts";
import { MARK, type Tokens, tokensFor } from "./tokens.ts";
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
  /** How many of the latest tokens still hold keys. */
  private unsettled = 0;
  /** Counted over one scan. */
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
    const words = this.read(text, start, end);
    this.settle(text);
    return words;
  }

  /** As `scan`, but the tokens hold keys and not terms until `settle`, which is quicker for many at once. */
  read(text: string, start: number, end: number): number {
    const { tokens } = this;
    const firstToken = tokens.count;
    this.strayQuote = false;
    this.unspacedCharacters = 0;
    this.unspacedTokens = 0;
    let spaces = 0;
    let marks: number = MARK.afterBreak;
    for (let index = start; index < end; ) {
      const character = characterAt(text, index);
      const tokenMarks = this.quoted ? marks | MARK.quoted : marks;
      if (character & ALPHANUMERIC) {
        const tokensBefore = tokens.count;
        addPlainWords(tokens, text, index, end, tokenMarks);
        spaces += tokens.count - tokensBefore - 1;
        this.unsettled += tokens.count - tokensBefore;
        index = this.finishWord(text, end);
        marks = 0;
      } else if (character & UNSPACED) {
        index = this.addUnspacedWords(text, index, end, tokenMarks);
        marks = 0;
      } else {
        if (character & SPACE) spaces += Number(!isAt(text, index - 1, SPACE));
        else if (!joinsWords(text, index, character)) marks = MARK.afterBreak;
        if (character & QUOTE) this.passQuote(text, index);
        index++;
      }
    }
    return Math.max(spaces + 1, this.countUnspacedWords(tokens.count - firstToken));
  }

  /** Gives their terms to the tokens that were read, which must all be from `text`. */
  settle(text: string): void {
    this.terms.numberTokens(this.tokens, this.tokens.count - this.unsettled, text);
    this.unsettled = 0;
  }

  /** Does for the latest token what `addPlainWords` leaves undone, and returns where it ends. */
  private finishWord(text: string, limit: number): number {
    const { terms, starts, ends, count } = this.tokens;
    const token = count - 1;
    const end = endOfWord(text, starts[token], ends[token], limit);
    if (end > ends[token]) terms[token] = keyOfWord(text, starts[token], end);
    ends[token] = end;
    const key = terms[token];
    if (isAt(text, end - 1, UPPER) && traitsOf(this.language, key) & TRAIT.acronym) {
      this.settle(text);
      terms[token] = this.terms.acronymOf(key);
    }
    return end;
  }

  private addUnspacedWords(text: string, start: number, end: number, marks: number): number {
    const tokensBefore = this.tokens.count;
    const run = segmentRun(this, text, start, end, marks);
    this.unsettled += this.tokens.count - tokensBefore;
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

/**
 * Appends the word at `start`, and more for as long as they end in no capital and single spaces
 * separate them. This is the library's hottest loop, so it leaves all else to the scanner.
 */
function addPlainWords(tokens: Tokens, text: string, start: number, end: number, first: number) {
  const { terms, starts, ends, marks } = tokens;
  let token = tokens.count;
  let mark = first;
  let index = start;
  let character = characterAt(text, index);
  while (character & ALPHANUMERIC) {
    starts[token] = index;
    marks[token] = mark | (Number((character & UPPER) !== 0) * MARK.capital);
    // Wrangler turns constants into variables, and V8 would then not know this one for an integer.
    let hash = EMPTY_HASH | 0;
    let last: number;
    do {
      last = character;
      hash = extendHash(hash, character & FOLDED);
      character = ++index < end ? characterAt(text, index) : 0;
    } while (character & IN_WORD);
    terms[token] = keyOfHash(hash);
    ends[token++] = index;
    if (!(character & SPACE) || last & UPPER) break;
    mark &= MARK.quoted;
    character = ++index < end ? characterAt(text, index) : 0;
  }
  tokens.count = token;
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
