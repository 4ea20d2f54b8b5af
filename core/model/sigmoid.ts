/** Log-odds beyond this are as good as certain. */
const REACH = 12;
const STEPS_PER_UNIT = 8;

const CHANCES = Float32Array.from({ length: 2 * REACH * STEPS_PER_UNIT + 2 }, (_, step) =>
  exactSigmoid(step / STEPS_PER_UNIT - REACH),
);

export function exactSigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** The chance that goes with some log-odds, to within 0.2%. A table is faster than `exp`. */
export function sigmoid(logit: number): number {
  const place = (logit > -REACH ? Math.min(logit, REACH) + REACH : 0) * STEPS_PER_UNIT;
  const step = place | 0;
  return CHANCES[step] + (place - step) * (CHANCES[step + 1] - CHANCES[step]);
}

/** The logarithm of the chance that some log-odds stand for. */
export function logSigmoid(odds: number): number {
  return -Math.log1p(Math.exp(-odds));
}
