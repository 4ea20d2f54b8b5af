import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const RESAMPLES = 1000;
/** The share of resampled means that lies beyond each end of a 95% interval. */
const TAIL = 0.025;

/** A mean with its 95% confidence interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

/** The percentile bootstrap, seeded, so that the same values always give the same interval. */
export function estimate(values: number[]): Estimate {
  const generator = xoroshiro128plus(1);
  const meanOf = (pick: (index: number) => number) =>
    values.reduce((sum, _, index) => sum + values[pick(index)], 0) / values.length;
  const atRandom = () => uniformInt(generator, 0, values.length - 1);
  const means = Float64Array.from({ length: RESAMPLES }, () => meanOf(atRandom)).sort();
  const tail = RESAMPLES * TAIL;
  return { mean: meanOf((index) => index), low: means[tail], high: means[RESAMPLES - 1 - tail] };
}
