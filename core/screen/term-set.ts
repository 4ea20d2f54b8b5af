import { int32s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";

/** The content terms of some sentences. It is refilled for each comparison, so none allocates. */
export class TermSet {
  private readonly analysis: Analysis;
  /** Per term: the number of the latest filling that held it. */
  private readonly heldBy: Int32Array;
  private filling = 0;

  constructor(analysis: Analysis) {
    this.analysis = analysis;
    this.heldBy = int32s(analysis.terms.count);
  }

  /** Holds the terms of one sentence, or of all from it to `last`. */
  of({ firstEntry, endEntry }: Sentence, last?: Sentence): this {
    const { terms } = this.analysis.bags;
    const end = last?.endEntry ?? endEntry;
    this.filling++;
    for (let entry = firstEntry; entry < end; entry++) this.heldBy[terms[entry]] = this.filling;
    return this;
  }

  /** Holds the terms of its document's sentences up to `reach` places from this one. */
  around({ index, document }: Sentence, reach: number): this {
    const near = this.analysis.sentences
      .slice(Math.max(0, index - reach), index + reach)
      .filter((sentence) => sentence.document === document);
    return this.of(near[0], near.at(-1));
  }

  has(term: number): boolean {
    return this.heldBy[term] === this.filling;
  }

  /** Of a sentence's terms that have none of the `ignored` traits, how many are held. */
  compare({ firstEntry, endEntry }: Sentence, ignored: number) {
    const { bags, terms } = this.analysis;
    const counts = { size: 0, shared: 0, missingTraits: 0 };
    for (let entry = firstEntry; entry < endEntry; entry++) {
      const traits = terms.traits[bags.terms[entry]];
      if (traits & ignored) continue;
      counts.size++;
      if (this.has(bags.terms[entry])) counts.shared++;
      else counts.missingTraits |= traits;
    }
    return counts;
  }
}
