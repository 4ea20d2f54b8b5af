import type { Model } from "./model.ts";

/** The cosine of two rows of the model. */
export function rowCosine({ vectors, scales, dimensions }: Model, first: number, second: number) {
  const firstOffset = first * dimensions;
  const secondOffset = second * dimensions;
  let sum = 0;
  for (let dimension = 0; dimension < dimensions; dimension++) {
    sum += vectors[firstOffset + dimension] * vectors[secondOffset + dimension];
  }
  return sum * scales[first] * scales[second];
}
