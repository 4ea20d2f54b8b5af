import { float32s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { ABSENT } from "../text/key-table.ts";
import { type Model, STEP } from "./model.ts";

/**
 * The unit vector of a pseudo-document: the sum of its terms' rows under log-entropy weights
 * (Kireyev, equations 3 and 5, whose singular values cancel). All zeros when no term is known.
 */
export function project(
  { bags, terms }: Analysis,
  model: Model,
  { firstEntry, endEntry }: Sentence,
  vector = float32s(model.dimensions),
): Float32Array {
  vector.fill(0);
  for (let entry = firstEntry; entry < endEntry; entry++) {
    addRow(vector, model, terms.rows[bags.terms[entry]], bags.counts[entry]);
  }
  return normalize(vector);
}

/** The same for a whole text, given how often it uses each term. */
export function projectTerms({ terms }: Analysis, model: Model, counts: Int32Array): Float32Array {
  const vector = float32s(model.dimensions);
  for (let term = 0; term < terms.count; term++)
    addRow(vector, model, terms.rows[term], counts[term]);
  return normalize(vector);
}

function addRow(vector: Float32Array, model: Model, row: number, count: number): void {
  if (row === ABSENT || count === 0) return;
  const { vectors, dimensions } = model;
  const local = count === 1 ? Math.LN2 : Math.log1p(count);
  const weight = local * model.entropy[row] * STEP.entropy * model.scales[row];
  for (let dimension = 0, offset = row * dimensions; dimension < dimensions; dimension++) {
    vector[dimension] += weight * vectors[offset++];
  }
}

/** Scales a vector to length 1, in place, unless it is all zeros. */
export function normalize(vector: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1);
  for (let dimension = 0; dimension < vector.length; dimension++) vector[dimension] *= scale;
  return vector;
}

export function addScaled(sum: Float32Array, vector: Float32Array, scale: number): void {
  for (let dimension = 0; dimension < sum.length; dimension++)
    sum[dimension] += scale * vector[dimension];
}

/** For unit vectors, their cosine. */
export function dot(first: Float32Array, second: Float32Array): number {
  let sum = 0;
  for (let dimension = 0; dimension < first.length; dimension++)
    sum += first[dimension] * second[dimension];
  return sum;
}

/** The cosine of a row of the model and a unit vector. */
export function cosineToRow(
  { vectors, scales, dimensions }: Model,
  row: number,
  vector: Float32Array,
) {
  let sum = 0;
  for (let dimension = 0, offset = row * dimensions; dimension < dimensions; dimension++) {
    sum += vector[dimension] * vectors[offset++];
  }
  return sum * scales[row];
}

/** The cosine of two rows of the model. */
export function rowCosine({ vectors, scales, dimensions }: Model, first: number, second: number) {
  let sum = 0;
  let firstOffset = first * dimensions;
  let secondOffset = second * dimensions;
  for (let dimension = 0; dimension < dimensions; dimension++) {
    sum = (sum + vectors[firstOffset++] * vectors[secondOffset++]) | 0;
  }
  return sum * scales[first] * scales[second];
}
