import type { Weigh, Weights } from "../../../core/edit/cutter/weigh.ts";
import { exactSigmoid } from "../../../core/model/sigmoid.ts";

/** An example: its label, and the scorer applied to it, which names its features as it weighs them. */
export interface Example {
  label: boolean;
  score(weigh: Weigh): number;
}

const PASSES = 30;
/** Damps the step of a rare feature, whose curvature is near 0. */
const RIDGE = 1;

/**
 * Fits a logistic regression over features that are present or absent, by coordinate descent with
 * an L1 `penalty` (Friedman, Hastie and Tibshirani 2010), which leaves most weights at 0.
 */
export function fitSparse(examples: Example[], penalty: number): Weights {
  const features = new Map<string, { rows: number[]; weight: number }>();
  examples.forEach(({ score }, row) => {
    score((...names) => {
      const key = names.join("\t");
      if (!features.has(key)) features.set(key, { rows: [], weight: 0 });
      features.get(key)?.rows.push(row);
      return 0;
    });
  });
  const odds = new Float64Array(examples.length);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const feature of features.values()) {
      let slope = RIDGE * feature.weight;
      let curvature = RIDGE;
      for (const row of feature.rows) {
        const chance = exactSigmoid(odds[row]);
        slope += chance - Number(examples[row].label);
        curvature += chance * (1 - chance);
      }
      const free = feature.weight - slope / curvature;
      const shrunk = Math.sign(free) * Math.max(0, Math.abs(free) - penalty / curvature);
      const step = Math.max(-1, Math.min(1, shrunk - feature.weight));
      feature.weight += step;
      if (step !== 0) for (const row of feature.rows) odds[row] += step;
    }
  }
  const weights: Weights = {};
  for (const key of [...features.keys()].sort()) {
    const [feature, first, second] = key.split("\t");
    const weight = Math.round((features.get(key)?.weight ?? 0) * 10) / 10;
    weights[feature] ??= {};
    if (weight !== 0) weights[feature][first] = { ...weights[feature][first], [second]: weight };
  }
  return weights;
}
