import { chronology } from "../compare/chronology.ts";
import { earliness } from "../model/frequency.ts";
import { sigmoid } from "../model/sigmoid.ts";
import { kindOf } from "../score/weights.ts";
import { lengthOf } from "../select/budget.ts";
import type { Context } from "../select/context.ts";
import type { Piece } from "../select/passage.ts";
import { asks, type Sentence } from "../text/analysis.ts";

// Apart from what it holds, each word of a sentence earns or costs a share of what a word of the
// best sentence is expected to be worth. The shares were chosen on the development sets.

/**
 * For standing early. Highlights, most of the training data, avoid the lead, and a summary needs
 * it; but later reports of a story often lead with a recap.
 */
const EARLY = { article: 0.5, cluster: 0.2, update: 0 };
/** What a word must earn to be worth reading, under a count of sentences and under other budgets. */
const WORD_COST = {
  article: { counted: 1, budgeted: 0.7 },
  cluster: { counted: 0.6, budgeted: 0 },
};
/** The lead of the earliest report says what happened, and so makes the best first sentence. */
const OPENING = 0.3;
/** With a query, it must also have this share of the strongest pull. */
const ASKED_FOR = 0.7;
/** One who asks for a few sentences on a topic wants each to be about it, before all else. */
const WIDE_OF_QUERY = 1.2;
/** For a question or an aside. */
const AWKWARD = 0.6;
/** For a sure caption or headline. Those of several reports echo each other, and so score well. */
const DEBRIS = 0.5;
/** A shorter sentence, in words, is charged for the words that it lacks: it seldom stands alone. */
const SHORT = { words: 12, cost: 0.4 };

/** Returns what a sentence is worth apart from its content, in words of the best sentence. */
export function bonuses(context: Context): (piece: Piece) => number {
  const { evidence, judge } = context;
  const pulls = context.relevance?.pulls;
  const countsSentences = lengthOf(context.job).sentences !== undefined;
  const kind = kindOf(evidence);
  const early = EARLY[kind === "cluster" && evidence.alreadyRead.length > 0 ? "update" : kind];
  const wordCost = WORD_COST[kind][countsSentences ? "counted" : "budgeted"];
  const lackingCost = SHORT.cost + (countsSentences ? wordCost : 0);
  const strongestPull = pulls?.reduce((most, pull) => Math.max(most, pull), 0) || 1;
  const oddsOfDebris = kind === "cluster" ? judge.impressions.debris : undefined;
  const opener = openerOf(context, strongestPull);
  return ({ sentence, form: { words } }) => {
    const { index, source, start } = sentence;
    const position = evidence.positions[index];
    const pull = pulls?.[index] ?? 0;
    const opening = sentence === opener ? OPENING : 0;
    const awkwardness = asks(sentence) || source[start] === "(" ? AWKWARD : 0;
    const wide = pulls && countsSentences ? WIDE_OF_QUERY * (1 - pull / strongestPull) : 0;
    const debris = oddsOfDebris ? DEBRIS * sigmoid(oddsOfDebris(sentence)) : 0;
    const costs = wordCost + awkwardness + wide + debris;
    const perWord = pull + early * earliness(position) + opening - costs;
    return words * perWord - Math.max(0, SHORT.words - words) * lackingCost;
  };
}

/** The lead of the earliest of several dated documents, unless the reader knows it or asks past it. */
function openerOf(
  { evidence: { documents, story }, relevance, job }: Context,
  strongestPull: number,
): Sentence | undefined {
  if (documents.length === 1 || job.alreadyRead.length > 0) return undefined;
  const first = chronology(documents).indexOf(0);
  if (documents[first].time === undefined) return undefined;
  const lead = story.find(({ document }) => document === first);
  const pulls = relevance?.pulls;
  const isAskedFor = !lead || !pulls || pulls[lead.index] >= strongestPull * ASKED_FOR;
  return isAskedFor ? lead : undefined;
}
