import type { Context } from "../context.ts";
import { type Concepts, findConcepts } from "./concepts.ts";
import { scoreSentences } from "./sentence-scorer.ts";
import { scoreTerms } from "./term-scorer.ts";
import { sigmoid, weightsOf } from "./weights.ts";

/** What the trained scorers expect a human summary to hold. Each stage builds on those before. */
export interface Importance {
  termLogits: Float32Array;
  termChances: Float32Array;
  sentenceLogits: Float32Array;
  concepts: Concepts;
}

export function estimateImportance(context: Context): Importance {
  const termLogits = scoreTerms(context, weightsOf(context, "term"));
  const termChances = termLogits.map(sigmoid);
  const sentenceLogits = scoreSentences(context, termChances, weightsOf(context, "sentence"));
  return {
    termLogits,
    termChances,
    sentenceLogits,
    concepts: findConcepts(context, sentenceLogits),
  };
}
