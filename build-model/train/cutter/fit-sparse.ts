import type { Weigh, Weights } from "../../../core/edit/cutter/weigh.ts";
import { fitLasso } from "../lasso.ts";

/** An example: its label, and the scorer applied to it, which names its features as it weighs them. */
export interface Example {
  label: boolean;
  score(weigh: Weigh): number;
}

/** Fits one of the cutter's scorers, whose features are present or absent. */
export function fitSparse(examples: Example[], penalty: number): Weights {
  const rows = examples.map(({ label, score }) => {
    const amounts = new Map<string, number>();
    score((...names) => {
      amounts.set(names.join("\t"), 1);
      return 0;
    });
    return { label: Number(label), amounts };
  });
  const weights: Weights = {};
  for (const [key, fitted] of fitLasso(rows, penalty)) {
    const [feature, first, second] = key.split("\t");
    const weight = Math.round(fitted * 10) / 10;
    weights[feature] ??= {};
    if (weight !== 0) weights[feature][first] = { ...weights[feature][first], [second]: weight };
  }
  return weights;
}
