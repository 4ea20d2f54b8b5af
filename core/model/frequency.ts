/** From 1 for a document's first sentence toward 0. */
export function earliness(position: number): number {
  return 3 / (3 + position);
}

const SMALL_LOGARITHMS = Float32Array.from({ length: 256 }, (_, value) => Math.log1p(value));

/** ln(1 + count) of a whole number. Features take thousands, and a table is faster. */
export function logCount(count: number): number {
  return count < SMALL_LOGARITHMS.length ? SMALL_LOGARITHMS[count] : Math.log1p(count);
}
