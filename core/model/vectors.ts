import { float32s } from "../scratch.ts";
import type { Analysis } from "../text/analysis.ts";
import type { Stretch } from "../text/bags.ts";
import { ABSENT } from "../text/key-table.ts";
import { combineRows } from "./combine-rows.ts";
import { type Model, STEP } from "./model.ts";

/**
 * The unit vector of a pseudo-document: the sum of its terms' rows under log-entropy weights
 * (Kireyev, equations 3 and 5, whose singular values cancel). All zeros when no term is known.
 */
export function project(
  { bags, terms }: Analysis,
  model: Model,
  { firstEntry, endEntry }: Stretch,
  vector = float32s(model.dimensions),
): Float32Array {
  const { terms: entries, counts } = bags;
  return sumRows(
    model,
    endEntry - firstEntry,
    vector,
    (place) => terms.rows[entries[firstEntry + place]],
    (place) => counts[firstEntry + place],
  );
}

/** The same for a whole text, given how often it uses each term. */
export function projectTerms({ terms }: Analysis, model: Model, counts: Int32Array): Float32Array {
  return sumRows(
    model,
    terms.count,
    float32s(model.dimensions),
    (term) => terms.rows[term],
    (term) => counts[term],
  );
}

function sumRows(
  model: Model,
  size: number,
  vector: Float32Array,
  rowAt: (place: number) => number,
  countAt: (place: number) => number,
): Float32Array {
  const rows: number[] = [];
  const weights: number[] = [];
  for (let place = 0; place < size; place++) {
    const row = rowAt(place);
    const count = countAt(place);
    if (row === ABSENT || count === 0) continue;
    const local = count === 1 ? Math.LN2 : Math.log1p(count);
    rows.push(row);
    weights.push(local * model.entropy[row] * STEP.entropy * model.scales[row]);
  }
  // Rows go fastest in fours, and one with no weight changes nothing.
  while (rows.length % 4 !== 0) {
    rows.push(0);
    weights.push(0);
  }
  combineRows({ values: model.vectors, columns: model.dimensions }, { rows, weights }, vector);
  return normalize(vector);
}

/** Scales a vector to length 1, in place, unless it is all zeros. */
export function normalize(vector: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1);
  for (let dimension = 0; dimension < vector.length; dimension++) vector[dimension] *= scale;
  return vector;
}

export function addScaled(sum: Float32Array, vector: Float32Array, scale: number): void {
  for (let dimension = 0; dimension < sum.length; dimension++) {
    sum[dimension] += scale * vector[dimension];
  }
}

/** For unit vectors, their cosine. */
export function dot(first: Float32Array, second: Float32Array): number {
  let sum = 0;
  for (let dimension = 0; dimension < first.length; dimension++) {
    sum += first[dimension] * second[dimension];
  }
  return sum;
}

/** The cosine of a row of the model and a unit vector. */
export function rowDot({ vectors, scales, dimensions }: Model, row: number, vector: Float32Array) {
  let sum = 0;
  for (let dimension = 0; dimension < dimensions; dimension++) {
    sum += vectors[row * dimensions + dimension] * vector[dimension];
  }
  return sum * scales[row];
}

/** The cosine of two rows of the model. */
export function rowCosine({ vectors, scales, dimensions }: Model, first: number, second: number) {
  let sum = 0;
  let left = first * dimensions;
  let right = second * dimensions;
  const end = left + dimensions;
  // Four at a time, because `gvsm-mmr` spends most of its time here.
  for (; left + 4 <= end; left += 4, right += 4) {
    sum += vectors[left] * vectors[right] + vectors[left + 1] * vectors[right + 1];
    sum += vectors[left + 2] * vectors[right + 2] + vectors[left + 3] * vectors[right + 3];
  }
  while (left < end) sum += vectors[left++] * vectors[right++];
  return sum * scales[first] * scales[second];
}
