import { earliness } from "../../model/frequency.ts";
import { sigmoid } from "../../model/sigmoid.ts";
import { estimateImportance } from "../../score/importance.ts";
import { scaledScores } from "../../score/scale.ts";
import type { Ranking } from "../../select/compose.ts";
import type { Context } from "../../select/context.ts";
import { Account } from "./account.ts";

const CHOICES = 4;

/**
 * A summary for readers. It opens with the sentence that tells what happened, and goes on with
 * those that add most and can be understood after what stands before them.
 */
export function auto(context: Context): Ranking {
  const { evidence, relevance } = context;
  const estimate = estimateImportance(evidence);
  const importance = scaledScores(
    evidence,
    ({ index }) =>
      sigmoid(estimate.sentenceLogits[index]) * Math.sqrt(earliness(evidence.positions[index])),
  );
  const scores = relevance
    ? importance.map((value, index) => value + relevance.pulls[index])
    : importance;
  const account = new Account(context, estimate, scores);
  return {
    scores,
    choices: CHOICES,
    partsOf: ({ index }) => ({
      importance: importance[index],
      ...(relevance && { query: relevance.pulls[index] }),
    }),
    accepts: (sentence) => account.isOnStory(sentence),
    open: (draft) => account.open(draft),
    select: (pool, draft) => account.goOn(pool, draft),
    documentOrder: () => account.order,
  };
}
