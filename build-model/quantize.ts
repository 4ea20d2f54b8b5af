import type { Dense } from "../core/model/combine-rows.ts";
import { countRows, lengthOf, rowOf } from "./matrix.ts";

const LARGEST_INT8 = 127;
const LARGEST_UINT8 = 255;

/** Each row's direction as int8, with the scale that brings the rounded row to length 1. */
export function quantizeRows(matrix: Dense): { vectors: Int8Array; scales: Float32Array } {
  const vectors = new Int8Array(matrix.values.length);
  const scales = new Float32Array(countRows(matrix));
  for (let row = 0; row < scales.length; row++) {
    const values = rowOf(matrix, row);
    const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    if (largest === 0) continue;
    const rounded = values.map((value) => Math.round((value / largest) * LARGEST_INT8));
    vectors.set(rounded, row * matrix.columns);
    scales[row] = 1 / lengthOf(rounded);
  }
  return { vectors, scales };
}

/** Non-negative values as whole numbers of `step`. */
export function quantizeTable(values: ArrayLike<number>, step: number): Uint8Array {
  return Uint8Array.from(values, (value) => Math.min(LARGEST_UINT8, Math.round(value / step)));
}
