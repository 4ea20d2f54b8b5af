import { sigmoid } from "../model/sigmoid.ts";
import { float32s } from "../scratch.ts";
import type { Evidence } from "./evidence.ts";
import { scoreSentences } from "./sentence-scorer.ts";
import { scoreTerms } from "./term-scorer.ts";
import { weightsOf } from "./weights.ts";

/** What the trained scorers expect a human summary to hold. Each stage builds on those before. */
export interface Importance {
  termLogits: Float32Array;
  termChances: Float32Array;
  sentenceLogits: Float32Array;
}

export function estimateImportance(evidence: Evidence): Importance {
  const termLogits = scoreTerms(evidence, weightsOf(evidence, "term"));
  const termChances = float32s(termLogits.length);
  for (let term = 0; term < termLogits.length; term++) {
    termChances[term] = sigmoid(termLogits[term]);
  }
  const sentenceLogits = scoreSentences(evidence, termChances, weightsOf(evidence, "sentence"));
  return { termLogits, termChances, sentenceLogits };
}
