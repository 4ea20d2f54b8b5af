import { verdictOdds } from "../../../core/edit/cutter/verdict.ts";
import type { Weights } from "../../../core/edit/cutter/weigh.ts";
import { breakOf, outlineOf } from "../../../core/edit/outline.ts";
import { spansAfter } from "../../../core/edit/qualifiers.ts";
import { qualifiersWithin } from "../../../core/edit/trailing.ts";
import type { Model } from "../../../core/model/model.ts";
import { evidenceOf, type Judged } from "../verdicts.ts";
import { type Example, fitSparse } from "./fit-sparse.ts";

const PENALTY = 8;
/** The room in which the forms were shown, in characters. */
const WIDTH = 159;
/** The labels that each verdict counts as. A form that misleads is worse than a broken one. */
const LABELS: Record<string, boolean[]> = {
  K: [true, true],
  N: [true, false],
  B: [false, false],
  M: [false, false, false, false, false, false],
};

/** Learns which forms that break off with "…" an editor would print. */
export function trainVerdicts(judged: Judged<"teasers">[], model: Model): Weights {
  const examples = judged.flatMap((one) => {
    const evidence = evidenceOf(one, model);
    const sentence = evidence.sentences.find(({ start }) => start === one.start);
    if (!sentence) return [];
    const outline = outlineOf(evidence, sentence);
    const qualifiers = qualifiersWithin(outline, WIDTH);
    return one.ends.flatMap((offset, place) => {
      const gap = outline.words.findIndex(({ end }) => end === offset) + 1;
      const spans = gap > 0 && spansAfter(qualifiers, gap);
      if (!spans) return [];
      const broken = breakOf(outline, gap, spans);
      const score: Example["score"] = (weigh) => verdictOdds(broken, weigh);
      return LABELS[one.verdicts[place]].map((label) => ({ label, score }));
    });
  });
  return fitSparse(examples, PENALTY);
}
