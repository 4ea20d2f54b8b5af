import { TfIdf } from "../compare/tf-idf.ts";
import { sigmoid } from "../model/sigmoid.ts";
import { findConcepts } from "../score/concepts.ts";
import { scaledScores } from "../score/scale.ts";
import { scoreBySvm } from "../score/svm-scorer.ts";
import { weightsOf } from "../score/weights.ts";
import type { Ranking } from "../select/compose.ts";
import type { Context } from "../select/context.ts";
import { MMR_CHOICES, mmrSelector } from "../select/mmr.ts";

/** Wei, section 3: MMR with relevance from a linear SVM. At λ = 1 it is the SVM alone. */
export function svmMmr(context: Context): Ranking {
  const { job, evidence, relevance } = context;
  const { sentenceLogits } = context.judge.importance;
  const concepts = findConcepts(evidence, sentenceLogits);
  const margins = scoreBySvm(evidence, concepts, sentenceLogits, weightsOf(evidence, "svm"));
  const confidence = scaledScores(evidence, ({ index }) => sigmoid(margins[index]));
  const pullOf = (index: number) => relevance?.pulls[index] ?? 0;
  const scores = scaledScores(evidence, ({ index }) => confidence[index] + pullOf(index));
  const space = new TfIdf(evidence, evidence.idf);
  return {
    scores,
    choices: MMR_CHOICES,
    partsOf: ({ index }) => ({
      margin: margins[index],
      ...(relevance && { query: pullOf(index) }),
    }),
    select: mmrSelector(scores, (first, second) => space.cosine(first, second), job.lambda),
  };
}
