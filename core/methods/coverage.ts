import { sigmoid } from "../model/sigmoid.ts";
import { weighItems } from "../score/expected-hits.ts";
import { scaledScores } from "../score/scale.ts";
import { kindOf } from "../score/weights.ts";
import { int32s } from "../scratch.ts";
import { countsSentences } from "../select/budget.ts";
import type { Ranking } from "../select/compose.ts";
import type { Context } from "../select/context.ts";
import { selectByCoverage } from "../select/coverage.ts";
import { type Passage, tokensOf } from "../select/passage.ts";
import { shortenings } from "../select/shorten.ts";
import { bonuses } from "./coverage-bonus.ts";

/** The exponents are under 1, because the best gains per word are those of lucky short sentences. */
const SEARCH = {
  article: { costExponent: 0.6, choices: 3 },
  cluster: { costExponent: 0.7, choices: 7 },
};

/**
 * Chooses the sentences that hold the most of what a human summary is expected to hold, counting
 * each term and each pair of terms once.
 */
export function coverage(context: Context): Ranking {
  const { evidence, relevance } = context;
  const pulls = relevance?.pulls;
  const { costExponent, choices } = SEARCH[kindOf(evidence)];
  const estimate = context.judge.importance;
  const importance = scaledScores(evidence, ({ index }) => sigmoid(estimate.sentenceLogits[index]));
  const bestChance = sigmoid(estimate.sentenceLogits[Math.max(0, importance.indexOf(1))]);
  const { weights, itemsOf } = weighItems(evidence, estimate);
  const objective = { weights, holders: int32s(weights.length), costExponent };
  const bonusOf = bonuses(context);
  const offerOf = (passage: Passage) => ({
    passage,
    items: itemsOf(tokensOf(evidence, passage.pieces)),
    bonus: bestChance * passage.pieces.reduce((sum, piece) => sum + bonusOf(piece), 0),
  });
  return {
    scores: pulls ? importance.map((value, index) => value + pulls[index]) : importance,
    choices,
    partsOf: ({ index }) => ({
      importance: importance[index],
      ...(pulls && { query: pulls[index] }),
    }),
    select(pool, draft) {
      // Under a count of sentences, shortening would make no room.
      const shorter = countsSentences(draft.budget)
        ? []
        : pool.flatMap((passage) => shortenings(context, passage));
      selectByCoverage([...pool, ...shorter].map(offerOf), draft, objective);
    },
  };
}
