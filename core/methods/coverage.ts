import type { Context } from "../context.ts";
import { scoreEach } from "../score/each.ts";
import { weighItems } from "../score/expected-hits.ts";
import { estimateImportance } from "../score/importance.ts";
import { sigmoid } from "../score/sigmoid.ts";
import { earliness } from "../score/statistics.ts";
import { type Kind, kindOf } from "../score/weights.ts";
import { int32s } from "../scratch.ts";
import { readsAwkwardly } from "../screen/awkwardness.ts";
import type { Ranking } from "../select/compose.ts";
import { selectByCoverage } from "../select/coverage.ts";
import { chronology } from "../select/gate.ts";
import type { Sentence } from "../text/analysis.ts";

// Apart from what it holds, each word of a sentence earns or costs a share of what a word of the
// best sentence is expected to be worth. The shares were chosen on the development sets.

interface Settings {
  /** For standing early. Highlights, most of the training data, avoid the lead; a summary needs it. */
  early: number;
  /** What a word must earn to be worth reading, under a count of sentences and under other budgets. */
  word: { counted: number; budgeted: number };
  /** Under 1, because the best gains per word are those of lucky short sentences. */
  costExponent: number;
  choices: number;
}

const SETTINGS: Record<Kind | "update", Settings> = {
  article: { early: 0.5, word: { counted: 1, budgeted: 0.7 }, costExponent: 0.6, choices: 3 },
  cluster: { early: 0.2, word: { counted: 0.6, budgeted: 0 }, costExponent: 0.9, choices: 7 },
  // Later reports often lead with a recap.
  update: { early: 0, word: { counted: 0.6, budgeted: 0 }, costExponent: 0.9, choices: 7 },
};
/** The lead of the earliest report says what happened, and so makes the best first sentence. */
const OPENING = 0.3;
/** With a query, it must also have this share of the strongest pull. */
const ASKED_FOR = 0.7;
/** One who asks for a few sentences on a topic wants each to be about it, before all else. */
const WIDE_OF_QUERY = 1.2;
const AWKWARD = 0.6;
/** A shorter sentence, in words, is charged for the words that it lacks: it seldom stands alone. */
const SHORT = { words: 12, cost: 0.4 };

/**
 * Chooses the sentences that hold the most of what a human summary is expected to hold, counting
 * each term and each pair of terms once.
 */
export function coverage(context: Context): Ranking {
  const { pulls } = context;
  const { early, word, costExponent, choices } = settingsOf(context);
  const estimate = estimateImportance(context);
  const importance = scoreEach(context, ({ index }) => sigmoid(estimate.sentenceLogits[index]));
  const bestChance = sigmoid(estimate.sentenceLogits[Math.max(0, importance.indexOf(1))]);
  const { weights, itemsOf } = weighItems(context, estimate);
  const strongestPull = pulls?.reduce((most, pull) => Math.max(most, pull), 0) || 1;
  const opener = openerOf(context, strongestPull);
  const objective = { weights, holders: int32s(weights.length), costExponent };

  const bonusOf = (sentence: Sentence, countsSentences: boolean) => {
    const { index, words, position } = sentence;
    const wordCost = countsSentences ? word.counted : word.budgeted;
    const awkwardness = readsAwkwardly(context, sentence) ? AWKWARD : 0;
    const opening = sentence === opener ? OPENING : 0;
    const pull = pulls?.[index] ?? 0;
    const wide = pulls && countsSentences ? WIDE_OF_QUERY * (1 - pull / strongestPull) : 0;
    const perWord = pull + early * earliness(position) + opening - wordCost - awkwardness - wide;
    const lacking = Math.max(0, SHORT.words - words);
    return (
      bestChance * (words * perWord - lacking * (SHORT.cost + (countsSentences ? wordCost : 0)))
    );
  };
  return {
    scores: pulls ? importance.map((value, index) => value + pulls[index]) : importance,
    choices,
    partsOf: ({ index }) => ({
      importance: importance[index],
      ...(pulls && { query: pulls[index] }),
    }),
    select(pool, draft) {
      const { countsSentences } = draft.budget;
      const offers = pool.map((passage) => ({
        passage,
        items: itemsOf(passage.sentences),
        bonus: passage.sentences.reduce(
          (sum, sentence) => sum + bonusOf(sentence, countsSentences),
          0,
        ),
      }));
      selectByCoverage(offers, draft, objective);
    },
  };
}

function settingsOf(context: Context): Settings {
  const kind = kindOf(context);
  return SETTINGS[kind === "cluster" && context.alreadyRead.length > 0 ? "update" : kind];
}

/** The lead of the earliest of several dated documents, unless the reader knows it or asks past it. */
function openerOf(
  { documents, sentences, pulls, job }: Context,
  strongestPull: number,
): Sentence | undefined {
  if (documents.length === 1 || job.alreadyRead.length > 0) return undefined;
  const first = chronology(documents).indexOf(0);
  if (documents[first].time === undefined) return undefined;
  const lead = sentences.find(({ document, ruledOut }) => document === first && !ruledOut);
  const isAskedFor = !lead || !pulls || pulls[lead.index] >= strongestPull * ASKED_FOR;
  return isAskedFor ? lead : undefined;
}
