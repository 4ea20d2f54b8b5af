import type { Weights } from "../../../core/edit/cutter/weigh.ts";
import { breakOdds, outlineOf } from "../../../core/edit/outline.ts";
import type { Model } from "../../../core/model/model.ts";
import { evidenceOf, type Judged } from "../verdicts.ts";
import { type Example, fitSparse } from "./fit-sparse.ts";

const PENALTY = 3;

/** Learns where readers let a sentence break off with "…". */
export function trainBreaks(judged: Judged<"breaks">[], model: Model): Weights {
  return fitSparse(
    judged.flatMap((one) => examplesOf(one, model)),
    PENALTY,
  );
}

function examplesOf(judged: Judged<"breaks">, model: Model): Example[] {
  const { from, to, clean } = judged;
  const evidence = evidenceOf(judged, model);
  const sentence = evidence.sentences.find(({ start, end }) => start < from && to < end);
  if (!sentence) return [];
  const outline = outlineOf(evidence, sentence);
  return outline.words.slice(1).flatMap(({ isEnclosed }, last): Example[] => {
    const { end } = outline.words[last];
    if (isEnclosed || end < from || end > to) return [];
    return [{ label: clean.includes(end), score: (weigh) => breakOdds(outline, last + 1, weigh) }];
  });
}
