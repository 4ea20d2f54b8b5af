import { lengthOf, rowOf } from "./matrix.ts";
import type { Svd } from "./svd.ts";
import type { Term } from "./vocabulary.ts";

/**
 * Kireyev, section 3.3: the logarithm of vector length over frequency. It is negative, which would
 * turn his product of scores upside down, so the vocabulary's lowest value is subtracted.
 */
export function specificities(terms: Term[], { vectors, singularValues }: Svd): number[] {
  const logarithms = terms.map(({ frequency }, row) => {
    const vector = rowOf(vectors, row).map((value, dimension) => value * singularValues[dimension]);
    return Math.log(lengthOf(vector) / frequency);
  });
  const lowest = logarithms.filter(Number.isFinite).reduce((a, b) => Math.min(a, b), 0);
  return logarithms.map((logarithm) => Math.max(0, logarithm - lowest));
}
