import { misleadingOdds } from "../../../core/edit/cutter/narrowing.ts";
import { type Break, verdictOdds } from "../../../core/edit/cutter/verdict.ts";
import type { Weights } from "../../../core/edit/cutter/weigh.ts";
import { breakOf, outlineOf } from "../../../core/edit/outline.ts";
import { spansAfter } from "../../../core/edit/qualifiers.ts";
import { qualifiersWithin } from "../../../core/edit/trailing.ts";
import type { Model } from "../../../core/model/model.ts";
import { evidenceOf, type Judged } from "../verdicts.ts";
import { type Example, fitSparse } from "./fit-sparse.ts";

const PENALTY = { printing: 8, misleading: 1 };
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
  const examples = formsOf(judged, model).flatMap(({ broken, verdict }) =>
    LABELS[verdict].map(
      (label): Example => ({ label, score: (weigh) => verdictOdds(broken, weigh) }),
    ),
  );
  return fitSparse(examples, PENALTY.printing);
}

/** Learns which of them mislead. A form that is plainly broken misleads no one, and says nothing of that. */
export function trainNarrowing(judged: Judged<"teasers">[], model: Model): Weights {
  const examples = formsOf(judged, model)
    .filter(({ verdict }) => verdict !== "B")
    .map(
      ({ broken, verdict }): Example => ({
        label: verdict === "M",
        score: (weigh) => misleadingOdds(broken, weigh),
      }),
    );
  return fitSparse(examples, PENALTY.misleading);
}

function formsOf(judged: Judged<"teasers">[], model: Model): { broken: Break; verdict: string }[] {
  return judged.flatMap((one) => {
    const evidence = evidenceOf(one, model);
    const sentence = evidence.sentences.find(({ start }) => start === one.start);
    if (!sentence) return [];
    const outline = outlineOf(evidence, sentence);
    const qualifiers = qualifiersWithin(outline, WIDTH);
    return one.ends.flatMap((offset, place) => {
      const gap = outline.words.findIndex(({ end }) => end === offset) + 1;
      const spans = gap > 0 && spansAfter(qualifiers, gap);
      return spans ? { broken: breakOf(outline, gap, spans), verdict: one.verdicts[place] } : [];
    });
  });
}
