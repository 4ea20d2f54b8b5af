import defaults from "./default-weights.json" with { type: "json" };
import type { Evidence } from "./evidence.ts";

// Each scorer is a linear function, written as a sum of `weights.name * feature`. That line is the
// only definition of a feature: training reads a feature's value by setting its weight alone to 1.

/** The weights that `gistwire train` fitted on English news, under names such as "article.term". */
export const DEFAULT_WEIGHTS = defaults;

export const SCORERS = ["term", "sentence", "concept", "svm", "opening"] as const;
export type Scorer = (typeof SCORERS)[number];
export type Weights<Name extends Scorer> = (typeof defaults)[`article.${Name}`];

/** One source is summarized with other weights than several are. */
export const KINDS = ["article", "cluster"] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf({ sources }: Evidence): Kind {
  return sources.length > 1 ? "cluster" : "article";
}

const completed = new WeakMap<object, object>();

/** The model's weights for this kind of request, or else the default ones. */
export function weightsOf<Name extends Scorer>(evidence: Evidence, scorer: Name): Weights<Name> {
  const name = `${kindOf(evidence)}.${scorer}` as const;
  const stored: Record<string, number> = evidence.model?.weights[name] ?? defaults[name];
  if (!completed.has(stored)) {
    // A model that was trained before a feature existed does without that feature.
    const entries = Object.keys(defaults[name]).map((feature) => [feature, stored[feature] ?? 0]);
    completed.set(stored, Object.fromEntries(entries));
  }
  return completed.get(stored) as Weights<Name>;
}
