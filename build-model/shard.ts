import { type Combination, combineRows, type Dense } from "../core/model/combine-rows.ts";
import { KeyTable } from "../core/text/key-table.ts";
import { languageOf } from "../core/text/language.ts";
import { Scanner } from "../core/text/scanner.ts";
import { tokensFor } from "../core/text/tokens.ts";
import { TRAIT } from "../core/text/traits.ts";
import { foldWord } from "../core/text/words.ts";
import { addToRows, lengthOf } from "./matrix.ts";
import type { TermCounts } from "./vocabulary.ts";

/** The length of text that the token arrays start with room for. */
const INITIAL_CHARACTERS = 1 << 20;
/** Documents are cut from arrays of this many entries, because small arrays waste memory. */
const BLOCK_ENTRIES = 1 << 20;

/** One thread's share of the corpus: it counts terms, then multiplies by its columns of A. */
export class Shard {
  private scanner = new Scanner(languageOf("und"), 0);
  /** A column of A each: terms and their counts until `weigh`, rows and their weights after. */
  private columns: Combination[] = [];
  private block: Combination = { rows: new Int32Array(0), weights: new Float32Array(0) };
  // Per term, in the scanner's numbering.
  private readonly documents: number[] = [];
  private readonly frequency: number[] = [];
  private readonly countTimesLog: number[] = [];
  private readonly countInDocument: number[] = [];
  private readonly spellings: string[] = [];

  open(language: string, dictionarySlots: Int32Array): void {
    const dictionary = KeyTable.stored(dictionarySlots);
    this.scanner = new Scanner(languageOf(language), INITIAL_CHARACTERS, { dictionary });
  }

  add(texts: string[]): void {
    for (const text of texts) this.addColumn(this.countTerms(text));
  }

  /** Every term's counts, and every word's term. */
  census(): TermCounts {
    const { keys, count, byForm } = this.scanner.terms;
    return {
      keys: keys.slice(0, count),
      documents: Int32Array.from(this.documents),
      frequency: Float64Array.from(this.frequency),
      countTimesLog: Float64Array.from(this.countTimesLog),
      spellings: this.spellings.join(" "),
      forms: Int32Array.from([...byForm.entries()].flat()),
    };
  }

  /** Keeps the vocabulary's terms, gives them log-entropy weights and scales columns to length 1. */
  weigh(rowOfKey: Map<number, number>, entropy: Float32Array): void {
    const rowOfTerm = this.scanner.terms.keys.map((key) => rowOfKey.get(key) ?? -1);
    this.columns = this.columns.map(({ rows, weights }) => {
      let kept = 0;
      for (let entry = 0; entry < rows.length; entry++) {
        const row = rowOfTerm[rows[entry]];
        if (row < 0 || entropy[row] === 0) continue;
        rows[kept] = row;
        weights[kept++] = Math.log1p(weights[entry]) * entropy[row];
      }
      const length = lengthOf(weights.subarray(0, kept));
      for (let entry = 0; entry < kept; entry++) weights[entry] /= length;
      return { rows: rows.subarray(0, kept), weights: weights.subarray(0, kept) };
    });
  }

  /** This shard's part of A·Aᵀ·X. */
  timesGram(block: Dense): Dense {
    const product = { values: new Float32Array(block.values.length), columns: block.columns };
    const projection = new Float64Array(block.columns);
    for (const column of this.columns) {
      combineRows(block, column, projection);
      addToRows(product, column, projection);
    }
    return product;
  }

  /** Fills `countInDocument` and returns the terms that it has counts for. */
  private countTerms(text: string): number[] {
    const { scanner, documents, countInDocument } = this;
    if (scanner.tokens.terms.length < text.length) scanner.tokens = tokensFor(text.length);
    const { tokens, terms } = scanner;
    tokens.count = 0;
    scanner.scan(text, 0, text.length);
    while (documents.length < terms.count) {
      for (const list of [documents, countInDocument, this.frequency, this.countTimesLog]) {
        list.push(0);
      }
      this.spellings.push("");
    }
    const found: number[] = [];
    for (let token = 0; token < tokens.count; token++) {
      const term = tokens.terms[token];
      if (terms.traits[term] & (TRAIT.stop | TRAIT.number) || countInDocument[term]++ > 0) continue;
      found.push(term);
      if (++documents[term] === 1) {
        this.spellings[term] = foldWord(text, tokens.starts[token], tokens.ends[token]);
      }
    }
    return found;
  }

  private addColumn(terms: number[]): void {
    if (this.block.rows.length < terms.length) {
      const entries = Math.max(BLOCK_ENTRIES, terms.length);
      this.block = { rows: new Int32Array(entries), weights: new Float32Array(entries) };
    }
    const { rows, weights } = this.block;
    terms.forEach((term, entry) => {
      const count = this.countInDocument[term];
      rows[entry] = term;
      weights[entry] = count;
      this.frequency[term] += count;
      if (count > 1) this.countTimesLog[term] += count * Math.log(count);
      this.countInDocument[term] = 0;
    });
    const size = terms.length;
    this.columns.push({ rows: rows.subarray(0, size), weights: weights.subarray(0, size) });
    this.block = { rows: rows.subarray(size), weights: weights.subarray(size) };
  }
}
