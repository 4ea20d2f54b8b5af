import type { Combination, Dense } from "../core/model/combine-rows.ts";

type Numbers = Float32Array | Float64Array;

export function rowOf({ values, columns }: Dense, row: number): Float32Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

export function countRows({ values, columns }: Dense): number {
  return values.length / columns;
}

export function lengthOf(vector: Numbers): number {
  let sum = 0;
  for (let index = 0; index < vector.length; index++) sum += vector[index] * vector[index];
  return Math.sqrt(sum);
}

/** Adds `vector`, times each row's weight, to each of the rows: `combineRows` transposed. */
export function addToRows(
  matrix: Dense<Numbers>,
  { rows, weights }: Combination,
  vector: Float64Array,
) {
  const { values, columns } = matrix;
  let entry = 0;
  for (; entry + 4 <= rows.length; entry += 4) {
    const first = rows[entry] * columns;
    const second = rows[entry + 1] * columns;
    const third = rows[entry + 2] * columns;
    const fourth = rows[entry + 3] * columns;
    const firstWeight = weights[entry];
    const secondWeight = weights[entry + 1];
    const thirdWeight = weights[entry + 2];
    const fourthWeight = weights[entry + 3];
    for (let column = 0; column < columns; column++) {
      const value = vector[column];
      values[(first + column) | 0] += firstWeight * value;
      values[(second + column) | 0] += secondWeight * value;
      values[(third + column) | 0] += thirdWeight * value;
      values[(fourth + column) | 0] += fourthWeight * value;
    }
  }
  for (; entry < rows.length; entry++) {
    const offset = rows[entry] * columns;
    for (let column = 0; column < columns; column++) {
      values[offset + column] += weights[entry] * vector[column];
    }
  }
}
