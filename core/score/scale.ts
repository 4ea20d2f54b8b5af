import { float32s } from "../scratch.ts";
import type { Sentence } from "../text/analysis.ts";
import type { Evidence } from "./evidence.ts";

/**
 * Scores the sentences of the story, from 0 to 1 for the best. The common scale makes
 * MMR's λ, and the pull of a query, mean the same for any input.
 */
export function scaledScores(
  { sentences, story }: Evidence,
  scoreOf: (sentence: Sentence) => number,
) {
  const scores = float32s(sentences.length);
  let best = 0;
  for (const sentence of story) {
    scores[sentence.index] = Math.max(0, scoreOf(sentence));
    best = Math.max(best, scores[sentence.index]);
  }
  for (let index = 0; index < scores.length; index++) scores[index] /= best || 1;
  return scores;
}
