import { GistwireError } from "../request/errors.ts";
import { doubled, int32s } from "../scratch.ts";
import { DIGIT, isAt, UNSPACED } from "./characters.ts";
import { ABSENT, KeyTable } from "./key-table.ts";
import type { Language } from "./language.ts";
import type { Tokens } from "./tokens.ts";
import { TRAIT } from "./traits.ts";
import { foldWord, keyOfWord } from "./words.ts";

/**
 * Raise this when a change gives some text other terms than before. Stored models and stored
 * articles record the version that made them.
 */
export const ANALYZER_VERSION = 1;

/** What a model tells the analyzer. */
export interface Lexicon {
  /** From the key of a word or a stem to its row in the model, so known words skip the stemmer. */
  forms: KeyTable;
  /** The keys of words in scripts without spaces. */
  dictionary: KeyTable;
}

/** Anything longer, in characters, is not a word of any language, and is not stemmed. */
const LONGEST_WORD = 40;
const NO_FORMS = KeyTable.from(new Map());

/** Tokens are numbered this many at a time. */
const BATCH = 512;
/** The words that a batch is the first to use: the token of each, and what the tables say of it. */
const newWords = {
  keys: new Int32Array(BATCH),
  places: new Int32Array(BATCH),
  traits: new Int32Array(BATCH),
  rows: new Int32Array(BATCH),
};

/** Numbers the terms of some texts from 0, in order of first use. Words with one stem share one. */
export class Terms {
  count = 0;
  /** Per term: the key of its stem. For a term that the model knows, its row stands in. */
  keys: Int32Array;
  /** Per term: its row in the model, or `ABSENT`. */
  rows: Int32Array;
  /** Per term: the traits of all its words. */
  traits: Int32Array;
  /** Past this many, the text is refused. */
  limit = Number.POSITIVE_INFINITY;
  /** Numbers the keys of words as they are written. Per such number: its term. */
  private readonly words: KeyTable;
  private termOfWord: Int32Array;
  private readonly byStem: KeyTable;
  private readonly language: Language;
  private readonly forms: KeyTable;

  constructor(language: Language, expectedTerms: number, forms = NO_FORMS) {
    this.keys = int32s(expectedTerms);
    this.rows = int32s(expectedTerms);
    this.traits = int32s(expectedTerms);
    this.words = KeyTable.withRoomFor(expectedTerms);
    this.termOfWord = int32s(expectedTerms);
    this.byStem = KeyTable.withRoomFor(expectedTerms);
    this.language = language;
    this.forms = forms;
  }

  /** From the key of each word, as written, to its term. */
  get byForm(): Map<number, number> {
    return new Map(Array.from(this.words.entries(), ([key, word]) => [key, this.termOfWord[word]]));
  }

  /**
   * Gives the tokens of `text`, from `first` on, their terms in the place of their words' keys. Each
   * table is asked about many words in a loop of its own, so that the waits for memory overlap.
   */
  numberTokens(tokens: Tokens, first: number, text: string): void {
    for (let start = first; start < tokens.count; start += BATCH) {
      const end = Math.min(start + BATCH, tokens.count);
      const count = this.words.numberEach(tokens.terms, start, end, newWords);
      this.language.traits.getEach(newWords.keys, count, newWords.traits);
      this.forms.getEach(newWords.keys, count, newWords.rows);
      this.addWords(count, tokens, text);
      translate(tokens.terms, start, end, this.termOfWord);
    }
  }

  /** The term of "US" as opposed to "us". */
  acronymOf(key: number): number {
    const acronymKey = ~key;
    const term = this.termOfStem(acronymKey, this.forms.get(acronymKey));
    const word = this.words.getOrSet(acronymKey, this.words.size);
    this.makeRoomForWords();
    this.termOfWord[word] = term;
    return term;
  }

  private makeRoomForWords(): void {
    while (this.termOfWord.length < this.words.size) this.termOfWord = doubled(this.termOfWord);
  }

  private addWords(count: number, { starts, ends }: Tokens, text: string): void {
    const { numeral } = this.language.rules;
    const earlierWords = this.words.size - count;
    this.makeRoomForWords();
    for (let word = 0; word < count; word++) {
      const key = newWords.keys[word];
      const row = newWords.rows[word];
      const traits = Math.max(0, newWords.traits[word]);
      const start = starts[newWords.places[word]];
      const end = ends[newWords.places[word]];
      let term: number;
      if (traits & TRAIT.stop) term = this.add(key, ABSENT);
      else if (row !== ABSENT) term = this.termOfStem(key, row);
      else term = this.termOfUnknown(key, text, start, end);
      this.traits[term] |= numeral?.test(text.slice(start, end)) ? traits | TRAIT.number : traits;
      this.termOfWord[earlierWords + word] = term;
    }
  }

  private termOfUnknown(key: number, text: string, start: number, end: number): number {
    const isNumber = isAt(text, start, DIGIT);
    const hasStem = !isNumber && end - start <= LONGEST_WORD && !isAt(text, start, UNSPACED);
    const stemKey = hasStem ? keyOfWord(this.language.stem(foldWord(text, start, end))) : key;
    const term = this.termOfStem(stemKey, stemKey === key ? ABSENT : this.forms.get(stemKey));
    if (isNumber) this.traits[term] |= TRAIT.number;
    return term;
  }

  private termOfStem(stemKey: number, row: number): number {
    const identity = row === ABSENT ? stemKey : row;
    const term = this.byStem.getOrSet(identity, this.count);
    return term === this.count ? this.add(identity, row) : term;
  }

  private add(key: number, row: number): number {
    if (this.count === this.limit) {
      const message = `text: the request holds more than ${this.limit} different words`;
      throw new GistwireError("too-large", message, { field: "text" });
    }
    if (this.count === this.keys.length) {
      this.keys = doubled(this.keys);
      this.rows = doubled(this.rows);
      this.traits = doubled(this.traits);
    }
    this.keys[this.count] = key;
    this.rows[this.count] = row;
    return this.count++;
  }
}

function translate(numbers: Int32Array, start: number, end: number, table: Int32Array): void {
  for (let place = start; place < end; place++) numbers[place] = table[numbers[place]];
}
