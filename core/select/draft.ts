import { int32s, uint8s } from "../scratch.ts";
import { swapsFact } from "../screen/changed-facts.ts";
import { type Overlap, SentenceIndex } from "../screen/sentence-index.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { sizeOf, termsMissingFrom } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";
import type { Budget } from "./budget.ts";

/** A sentence, together with the neighbours that it cannot be read without. */
export interface Passage {
  anchor: Sentence;
  /** In the document's order, the anchor included. */
  sentences: Sentence[];
}

/** Two sentences say the same when they share this much of the shorter one's terms. */
const ALIKE = 0.6;
const NEARLY_SAME = 0.8;

/** A summary in the making. It keeps the budget, and knows what would repeat it. */
export class Draft {
  /** In the order they were added. */
  readonly passages: Passage[] = [];
  readonly budget: Budget;
  /** What is left of the budget. */
  room: number;
  /** Set when nothing else is left: merely alike sentences are then allowed. */
  lenient = false;
  private readonly analysis: Analysis;
  /** Per sentence: how many of the passages hold it. */
  private readonly holders: Int32Array;
  private readonly index: SentenceIndex;
  private readonly indexed: Uint8Array;

  constructor(analysis: Analysis, budget: Budget) {
    this.analysis = analysis;
    this.budget = budget;
    this.room = budget.limit;
    this.holders = int32s(analysis.sentences.length);
    this.index = new SentenceIndex(analysis, analysis.sentences);
    this.indexed = uint8s(analysis.sentences.length);
  }

  has(sentence: Sentence): boolean {
    return this.holders[sentence.index] > 0;
  }

  /** What the passage would add to the summary's length. */
  costOf({ sentences }: Passage): number {
    let cost = 0;
    for (const sentence of sentences) if (!this.has(sentence)) cost += this.budget.costOf(sentence);
    return cost;
  }

  fits(passage: Passage): boolean {
    return !this.has(passage.anchor) && this.costOf(passage) <= this.room;
  }

  repeats({ sentences }: Passage): boolean {
    if (this.passages.length === 0) return false;
    return sentences.some(
      (sentence) =>
        !this.has(sentence) &&
        this.index
          .overlaps(sentence, Math.min(2, sizeOf(sentence)))
          .some((overlap) => this.has(overlap.other) && this.saysSame(sentence, overlap)),
    );
  }

  /** Adds the passage if it fits and repeats nothing, and says whether it did. */
  offer(passage: Passage): boolean {
    const accepted = this.fits(passage) && !this.repeats(passage);
    if (accepted) this.add(passage);
    return accepted;
  }

  add(passage: Passage): void {
    this.room -= this.costOf(passage);
    this.passages.push(passage);
    for (const sentence of passage.sentences) {
      this.holders[sentence.index]++;
      if (!this.indexed[sentence.index]) this.index.add(sentence);
      this.indexed[sentence.index] = 1;
    }
  }

  /** Gives up the rest of the budget. */
  close(): void {
    this.room = 0;
  }

  remove(passage: Passage): void {
    this.passages.splice(this.passages.lastIndexOf(passage), 1);
    for (const { index } of passage.sentences) this.holders[index]--;
    this.room += this.costOf(passage);
  }

  private saysSame(sentence: Sentence, { other, shared }: Overlap): boolean {
    const shorter = Math.min(sizeOf(sentence), sizeOf(other));
    const longer = Math.max(sizeOf(sentence), sizeOf(other));
    if (!this.lenient) return shared >= shorter * ALIKE && (shared >= 3 || shared * 2 > longer);
    if (shared < shorter * NEARLY_SAME - 0.5 || shared < longer * ALIKE) return false;
    const { bags, terms } = this.analysis;
    const added = termsMissingFrom(bags, other, sentence);
    const dropped = termsMissingFrom(bags, sentence, other);
    const hasName = (list: number[]) => list.some((term) => terms.traits[term] & TRAIT.name);
    return !swapsFact(this.analysis, added, dropped) && !(hasName(added) && hasName(dropped));
  }
}
