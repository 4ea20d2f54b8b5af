import { int32s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { sizeOf } from "../text/bags.ts";

/** Only a term's latest sentences are visited, so a search costs the same in any size of input. */
const SENTENCES_PER_TERM = 48;
/** Of the shorter sentence's terms: two that share fewer are not worth comparing. */
const LEAST_SHARE = 1 / 3;

/** Finds, among the sentences added to it, those that share terms with a given one. */
export class SentenceIndex {
  private readonly bagTerms: Int32Array;
  private readonly members: readonly Sentence[];
  /** A linked list for each term, through the entries of the bags. Links are entry + 1; 0 ends. */
  private readonly latest: Int32Array;
  private readonly earlier: Int32Array;
  /** Per entry: the index of its sentence in `members`. */
  private readonly owners: Int32Array;
  private readonly shared: Int32Array;

  /** `members` lists all the sentences that may be added, each at its own `index`. */
  constructor({ bags, terms }: Analysis, members: readonly Sentence[]) {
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

  /** The few of the `wanted` sentences that share the most terms with this one, most first. */
  nearest(sentence: Sentence, wanted: (other: Sentence) => boolean, most = 6): Sentence[] {
    const { shared, owners, earlier, members } = this;
    const met: number[] = [];
    for (let entry = sentence.firstEntry; entry < sentence.endEntry; entry++) {
      let link = this.latest[this.bagTerms[entry]];
      for (let visits = 0; link !== 0 && visits < SENTENCES_PER_TERM; visits++) {
        if (shared[owners[link - 1]]++ === 0) met.push(owners[link - 1]);
        link = earlier[link - 1];
      }
    }
    const near: Sentence[] = [];
    for (const index of met) {
      const least = Math.min(sizeOf(sentence), sizeOf(members[index])) * LEAST_SHARE;
      if (shared[index] > least && wanted(members[index])) near.push(members[index]);
    }
    near.sort((a, b) => shared[b.index] - shared[a.index]);
    for (const index of met) shared[index] = 0;
    return near.slice(0, most);
  }
}
