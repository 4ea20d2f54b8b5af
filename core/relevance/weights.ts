import type { Model } from "../model/model.ts";
import type { Analysis } from "../text/analysis.ts";
import fitted from "./weights.json" with { type: "json" };

/** The input that a query is asked of. */
export interface Input {
  analysis: Analysis;
  idf: Float32Array;
  model: Model | undefined;
  /** Whether its documents are articles that were already found to be about the query. */
  isRetrieved?: boolean;
}

/** What `gistwire train` fitted, for text with a model and without one. */
export function weightsFor({ model }: Input) {
  return model ? fitted.withModel : fitted.withoutModel;
}

/** In log-odds: a chance of about one in five. Missing a story is worse than one too many. */
export const CUT_OFF = -1.5;

/** A logistic regression's log-odds. A feature that is absent counts as 0. */
export function weigh<Name extends string>(
  features: Partial<Record<Name, number>>,
  weights: Record<Name, number>,
): number {
  let sum = 0;
  for (const name in features) sum += weights[name] * (features[name] ?? 0);
  return sum;
}
