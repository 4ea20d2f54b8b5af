import { exactSigmoid } from "../../core/model/sigmoid.ts";

/** An example: its label, from 0 to 1, and how much it has of each feature. Most have few. */
export interface SparseRow {
  label: number;
  amounts: Map<string, number>;
}

const PASSES = 30;
/** Damps the step of a rare feature, whose curvature is near 0. */
const RIDGE = 1;

/**
 * Fits a logistic regression by coordinate descent with an L1 `penalty` (Friedman, Hastie and
 * Tibshirani 2010), which leaves most weights at 0. They come in the order of their names.
 */
export function fitLasso(rows: SparseRow[], penalty: number, passes = PASSES): Map<string, number> {
  const features = columnsOf(rows);
  const odds = new Float64Array(rows.length);
  for (let pass = 0; pass < passes; pass++) {
    for (const feature of features.values()) {
      let slope = RIDGE * feature.weight;
      let curvature = RIDGE;
      feature.rows.forEach((row, entry) => {
        const chance = exactSigmoid(odds[row]);
        slope += (chance - rows[row].label) * feature.amounts[entry];
        curvature += chance * (1 - chance) * feature.amounts[entry] ** 2;
      });
      const free = feature.weight - slope / curvature;
      const shrunk = Math.sign(free) * Math.max(0, Math.abs(free) - penalty / curvature);
      const step = Math.max(-1, Math.min(1, shrunk - feature.weight));
      feature.weight += step;
      if (step === 0) continue;
      feature.rows.forEach((row, entry) => {
        odds[row] += step * feature.amounts[entry];
      });
    }
  }
  const names = [...features.keys()].sort();
  return new Map(names.map((name) => [name, features.get(name)?.weight ?? 0]));
}

function columnsOf(rows: SparseRow[]) {
  const features = new Map<string, { rows: number[]; amounts: number[]; weight: number }>();
  rows.forEach(({ amounts }, row) => {
    for (const [name, amount] of amounts) {
      const feature = features.get(name) ?? { rows: [], amounts: [], weight: 0 };
      feature.rows.push(row);
      feature.amounts.push(amount);
      features.set(name, feature);
    }
  });
  return features;
}
