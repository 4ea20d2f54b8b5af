import { GistwireError } from "../request/errors.ts";
import { doubled, int32s } from "../scratch.ts";
import { DIGIT, isAt, UNSPACED } from "./characters.ts";
import { ABSENT, KeyTable } from "./key-table.ts";
import { type Language, traitsOf } from "./language.ts";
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

/** Numbers the terms of some texts from 0, in order of first use. Words with one stem share one. */
export class Terms {
  count = 0;
  /** Per term: the key of its stem. For a term that the model knows, its row stands in. */
  keys: Int32Array;
  /** Per term: its row in the model, or `ABSENT`. */
  rows: Int32Array;
  /** Per term: the traits of all its words. */
  traits: Int32Array;
  /** From the key of a word, as written, to its term. */
  readonly byForm: KeyTable;
  private readonly byStem: KeyTable;
  /** Past this many, the text is refused. */
  limit = Number.POSITIVE_INFINITY;
  private readonly language: Language;
  private readonly forms: KeyTable | undefined;

  constructor(language: Language, expectedTerms: number, forms?: KeyTable) {
    this.keys = int32s(expectedTerms);
    this.rows = int32s(expectedTerms);
    this.traits = int32s(expectedTerms);
    this.byForm = KeyTable.withRoomFor(expectedTerms);
    this.byStem = KeyTable.withRoomFor(expectedTerms);
    this.language = language;
    this.forms = forms;
  }

  /** The term of the word at `text.slice(start, end)`, whose key is `key`. */
  termOf(key: number, text: string, start: number, end: number): number {
    const term = this.byForm.get(key);
    return term === ABSENT ? this.addForm(key, text, start, end) : term;
  }

  /** The term of "US" as opposed to "us". */
  acronymOf(key: number): number {
    const acronymKey = ~key;
    const term = this.termOfStem(acronymKey, this.forms?.get(acronymKey) ?? ABSENT);
    this.byForm.set(acronymKey, term);
    return term;
  }

  private addForm(key: number, text: string, start: number, end: number): number {
    const traits = traitsOf(this.language, key);
    const term =
      traits & TRAIT.stop ? this.add(key, ABSENT) : this.contentTerm(key, text, start, end);
    const { numeral } = this.language.rules;
    this.traits[term] |= numeral?.test(text.slice(start, end)) ? traits | TRAIT.number : traits;
    this.byForm.set(key, term);
    return term;
  }

  private contentTerm(key: number, text: string, start: number, end: number): number {
    const row = this.forms?.get(key) ?? ABSENT;
    if (row !== ABSENT) return this.termOfStem(key, row);
    const isNumber = isAt(text, start, DIGIT);
    const hasStem = !isNumber && end - start <= LONGEST_WORD && !isAt(text, start, UNSPACED);
    const stemKey = hasStem ? keyOfWord(this.language.stem(foldWord(text, start, end))) : key;
    const term = this.termOfStem(
      stemKey,
      stemKey === key ? ABSENT : (this.forms?.get(stemKey) ?? ABSENT),
    );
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
