import { Matrix, solve } from "ml-matrix";
import { exactSigmoid } from "../../core/model/sigmoid.ts";
import { addToRows } from "../matrix.ts";
import type { Rows } from "./rows.ts";

/** The first and second derivative of a loss with respect to the score. */
export type Loss = (score: number, label: number) => [slope: number, curvature: number];

/** Logistic regression. Labels may lie between 0 and 1. */
export const logisticLoss: Loss = (score, label) => {
  const chance = exactSigmoid(score);
  return [chance - label, chance * (1 - chance)];
};

/** A linear SVM, solved in the primal (Keerthi and DeCoste 2005). Labels are 0 or 1. */
export const squaredHingeLoss: Loss = (score, label) => {
  const sign = label * 2 - 1;
  return sign * score < 1 ? [2 * (score - sign), 2] : [0, 0];
};

/** The pull of each weight toward 0, for examples whose importance sums to 1. */
const RIDGE = 1e-5;
const MOST_STEPS = 20;
const CONVERGED = 1e-3;

/** Minimizes the loss by Newton's method, and returns a weight for each feature. */
export function fitWeights({ features, labels, importance, sets }: Rows, loss: Loss): number[] {
  const featureCount = features[0].length;
  const columns = featureCount + sets.reduce((most, set) => Math.max(most, set), 0) + 1;
  const total = importance.reduce((sum, value) => sum + value, 0);
  const everyRow = Int32Array.from({ length: columns }, (_, row) => row);
  const example = new Float32Array(columns);
  const scaled = new Float64Array(columns);
  let weights = new Float64Array(columns);
  for (let step = 0; step < MOST_STEPS; step++) {
    const gradient = weights.map((weight) => RIDGE * weight);
    const hessian = { values: new Float64Array(columns * columns), columns };
    for (let row = 0; row < features.length; row++) {
      example.fill(0).set(features[row]);
      // Rows that name no sets have their bias among the features.
      if (sets.length > 0) example[featureCount + sets[row]] = 1;
      let score = 0;
      for (let column = 0; column < columns; column++) score += weights[column] * example[column];
      const [slope, curvature] = loss(score, labels[row]);
      const share = importance[row] / total;
      for (let column = 0; column < columns; column++) {
        gradient[column] += share * slope * example[column];
        scaled[column] = share * curvature * example[column];
      }
      addToRows(hessian, { rows: everyRow, weights: example }, scaled);
    }
    const curvatures = Matrix.from1DArray(columns, columns, Array.from(hessian.values));
    const change = solve(
      curvatures.add(Matrix.eye(columns, columns, RIDGE)),
      Matrix.columnVector(Array.from(gradient)),
    );
    weights = weights.map((weight, column) => weight - change.get(column, 0));
    if (change.norm() < CONVERGED) break;
  }
  return Array.from(weights.subarray(0, featureCount));
}

/** Adding 0 turns -0 into 0. */
export function roundWeight(weight: number, decimals: number): number {
  return Number(weight.toFixed(decimals)) + 0;
}
