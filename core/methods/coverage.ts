import type { Context } from "../context.ts";
import { scoreConcept } from "../score/concepts.ts";
import { scoreEach } from "../score/each.ts";
import { estimateImportance } from "../score/importance.ts";
import { sigmoid, weightsOf } from "../score/weights.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Ranking } from "../select/compose.ts";
import { selectByCoverage } from "../select/coverage.ts";
import type { Passage } from "../select/draft.ts";
import { ABSENT } from "../text/key-table.ts";

export const TUNE = {
  term: 0.3,
  pullWide: 0.15,
  pullNarrow: 1,
  wordCost: 0.55,
  wordCostW: 0,
  choices: 6,
  short: 0.3,
};

/**
 * Chooses the sentences that hold the most of what a human summary is expected to hold, counting
 * each term and each pair of terms once.
 */
export function coverage(context: Context): Ranking {
  const { terms, bags, topic } = context;
  const {
    termLogits,
    termChances: chances,
    sentenceLogits,
    concepts,
  } = estimateImportance(context);
  const conceptWeights = weightsOf(context, "concept");
  const importance = scoreEach(context, ({ index }) => sigmoid(sentenceLogits[index]));
  const best = sigmoid(sentenceLogits[importance.indexOf(1)] ?? 0);
  const queryOf = (index: number) => topic?.pulls[index] ?? 0;
  const scores = importance.map((value, index) => value + queryOf(index));

  // Items are the terms, followed by the concepts.
  const weights = float32s(terms.count + concepts.at.length);
  const holders = int32s(weights.length);
  const listedBy = int32s(weights.length);
  let lists = 0;
  const itemsOf = (passage: Passage) => {
    const items = int32s(
      2 *
        (passage.sentences[passage.sentences.length - 1].endToken -
          passage.sentences[0].firstToken),
    );
    let count = 0;
    lists++;
    for (const { firstEntry, endEntry, firstToken, endToken } of passage.sentences) {
      for (let entry = firstEntry; entry < endEntry; entry++) {
        const term = bags.terms[entry];
        if (listedBy[term] === lists) continue;
        listedBy[term] = lists;
        weights[term] = TUNE.term * chances[term];
        items[count++] = term;
      }
      for (let token = firstToken; token < endToken; token++) {
        const concept = concepts.at[token];
        const item = terms.count + concept;
        if (concept === ABSENT || listedBy[item] === lists) continue;
        if (listedBy[item] === 0)
          weights[item] = sigmoid(
            scoreConcept(context, concepts, concept, termLogits, conceptWeights),
          );
        listedBy[item] = lists;
        items[count++] = item;
      }
    }
    return items.subarray(0, count);
  };
  return {
    scores,
    choices: TUNE.choices,
    partsOf: ({ index }) => ({
      importance: importance[index],
      ...(topic && { query: queryOf(index) }),
    }),
    select(pool, draft) {
      const unit = best * (1 + TUNE.term);
      const wordCost = draft.budget.countsSentences ? TUNE.wordCost : TUNE.wordCostW;
      const bonusOf = (passage: Passage) =>
        passage.sentences.reduce(
          (sum, { index, words }) =>
            sum +
            unit * (words * (queryOf(index) - wordCost) - TUNE.short * Math.max(0, 10 - words)),
          0,
        );
      selectByCoverage(pool, draft, { weights, itemsOf, bonusOf }, holders);
    },
  };
}
