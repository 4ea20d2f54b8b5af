import { TfIdf } from "../compare/tf-idf.ts";
import type { Context } from "../context.ts";
import { sigmoid } from "../model/sigmoid.ts";
import { scoreEach } from "../score/each.ts";
import { estimateImportance } from "../score/importance.ts";
import { scoreBySvm } from "../score/svm-scorer.ts";
import { weightsOf } from "../score/weights.ts";
import type { Ranking } from "../select/compose.ts";
import { MMR_CHOICES, mmrSelector } from "../select/mmr.ts";

/** Wei, section 3: MMR with relevance from a linear SVM. At λ = 1 it is the SVM alone. */
export function svmMmr(context: Context): Ranking {
  const { concepts, sentenceLogits } = estimateImportance(context);
  const margins = scoreBySvm(context, concepts, sentenceLogits, weightsOf(context, "svm"));
  const confidence = scoreEach(context, ({ index }) => sigmoid(margins[index]));
  const pullOf = (index: number) => context.pulls?.[index] ?? 0;
  const scores = scoreEach(context, ({ index }) => confidence[index] + pullOf(index));
  const space = new TfIdf(context, context.idf);
  return {
    scores,
    choices: MMR_CHOICES,
    partsOf: ({ index }) => ({
      margin: margins[index],
      ...(context.pulls && { query: pullOf(index) }),
    }),
    select: mmrSelector(scores, (first, second) => space.cosine(first, second), context.job.lambda),
  };
}
