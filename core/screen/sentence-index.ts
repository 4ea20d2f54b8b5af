import { int32s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";

/** Only a term's latest sentences are visited, so a search costs the same in any size of input. */
const SENTENCES_PER_TERM = 48;

export interface Overlap {
  other: Sentence;
  /** How many different content terms the two have in common. */
  shared: number;
}

/** Finds, among the sentences added to it, those that share terms with a given one. */
export class SentenceIndex {
  private readonly bagTerms: Int32Array;
  private readonly members: Sentence[];
  /** A linked list for each term, through the entries of the bags. Links are entry + 1; 0 ends. */
  private readonly latest: Int32Array;
  private readonly earlier: Int32Array;
  /** Per entry: the index of its sentence in `members`. */
  private readonly owners: Int32Array;
  private readonly shared: Int32Array;

  /** `members` lists all the sentences that may be added, each at its own `index`. */
  constructor({ bags, terms }: Analysis, members: Sentence[]) {
    const entries = members.at(-1)?.endEntry ?? 0;
    this.bagTerms = bags.terms;
    this.members = members;
    this.latest = int32s(terms.count);
    this.earlier = int32s(entries);
    this.owners = int32s(entries);
    this.shared = int32s(members.length);
  }

  /** Add a sentence at most once. */
  add({ firstEntry, endEntry, index }: Sentence): void {
    for (let entry = firstEntry; entry < endEntry; entry++) {
      const term = this.bagTerms[entry];
      this.owners[entry] = index;
      this.earlier[entry] = this.latest[term];
      this.latest[term] = entry + 1;
    }
  }

  holds(term: number): boolean {
    return this.latest[term] !== 0;
  }

  /** The sentences that share at least `fewest` terms with this one. */
  overlaps({ firstEntry, endEntry }: Sentence, fewest: number): Overlap[] {
    const { shared, owners, earlier } = this;
    const met: number[] = [];
    for (let entry = firstEntry; entry < endEntry; entry++) {
      let link = this.latest[this.bagTerms[entry]];
      for (let visits = 0; link !== 0 && visits < SENTENCES_PER_TERM; visits++) {
        if (shared[owners[link - 1]]++ === 0) met.push(owners[link - 1]);
        link = earlier[link - 1];
      }
    }
    const overlaps: Overlap[] = [];
    for (const index of met) {
      if (shared[index] >= fewest) {
        overlaps.push({ other: this.members[index], shared: shared[index] });
      }
      shared[index] = 0;
    }
    return overlaps;
  }
}
