import type { Context } from "../context.ts";
import { sigmoid } from "../model/sigmoid.ts";
import { scoreEach } from "../score/each.ts";
import { weighItems } from "../score/expected-hits.ts";
import { estimateImportance } from "../score/importance.ts";
import { kindOf } from "../score/weights.ts";
import { int32s } from "../scratch.ts";
import type { Ranking } from "../select/compose.ts";
import { selectByCoverage } from "../select/coverage.ts";
import { bonuses } from "./coverage-bonus.ts";

/** The exponents are under 1, because the best gains per word are those of lucky short sentences. */
const SEARCH = {
  article: { costExponent: 0.6, choices: 3 },
  cluster: { costExponent: 0.9, choices: 7 },
};

/**
 * Chooses the sentences that hold the most of what a human summary is expected to hold, counting
 * each term and each pair of terms once.
 */
export function coverage(context: Context): Ranking {
  const { pulls } = context;
  const { costExponent, choices } = SEARCH[kindOf(context)];
  const estimate = estimateImportance(context);
  const importance = scoreEach(context, ({ index }) => sigmoid(estimate.sentenceLogits[index]));
  const bestChance = sigmoid(estimate.sentenceLogits[Math.max(0, importance.indexOf(1))]);
  const { weights, itemsOf } = weighItems(context, estimate);
  const objective = { weights, holders: int32s(weights.length), costExponent };
  const bonusOf = bonuses(context);
  return {
    scores: pulls ? importance.map((value, index) => value + pulls[index]) : importance,
    choices,
    partsOf: ({ index }) => ({
      importance: importance[index],
      ...(pulls && { query: pulls[index] }),
    }),
    select(pool, draft) {
      const offers = pool.map((passage) => ({
        passage,
        items: itemsOf(passage.sentences),
        bonus: bestChance * passage.sentences.map(bonusOf).reduce((sum, bonus) => sum + bonus),
      }));
      selectByCoverage(offers, draft, objective);
    },
  };
}
