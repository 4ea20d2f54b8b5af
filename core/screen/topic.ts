import type { Model } from "../model/model.ts";
import { matchQuery, type QueryMatch } from "../score/query.ts";
import { float32s, uint8s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { chooseStories, splitStories } from "./stories.ts";

/** What a query makes of the input. */
export interface Topic {
  /** Per sentence: what to add to a score that runs from 0 to 1. */
  pulls: Float32Array;
}

/** A sentence with this share of the best one's match is about the query in its own right. */
const DIRECT_MATCH = 0.4;
/** How much sharing terms with such sentences counts, beside matching the query. */
const FEEDBACK_WEIGHT = 0.3;
/** A query that names the subject of the whole input needs less pull than one that asks for a detail. */
export const PULL = { broad: 0.15, narrow: 1 };
/** Words commoner than this tie no sentence to a topic. */
const COMMON_IDF = 2;

/** Rules out the sentences that are not about the query: all of them, when nothing is. */
export function focusOnTopic(
  analysis: Analysis,
  idf: Float32Array,
  model?: Model,
): Topic | undefined {
  if (!analysis.query && !analysis.narrative) return undefined;
  const match = matchQuery(analysis, idf, model);
  const stories = chooseStories(analysis, splitStories(analysis, idf), match, idf, model);
  const inStories = stories.flat();
  const best = inStories.reduce((most, { index }) => Math.max(most, match.sentences[index]), 0);
  const isDirect = ({ index }: Sentence) =>
    best > 0 && match.sentences[index] >= best * DIRECT_MATCH;
  const feedback = feedbackOf(analysis, inStories, inStories.filter(isDirect), idf);

  const onTopic = uint8s(analysis.sentences.length);
  const relevance = float32s(analysis.sentences.length);
  let wholeStories = 0;
  for (const story of stories) {
    const isWhole = isAboutQuery(analysis, story, match, isDirect) || !story.some(isDirect);
    if (isWhole) wholeStories++;
    for (const sentence of story) {
      const { index } = sentence;
      onTopic[index] = isWhole || isDirect(sentence) || feedback[index] > 0 ? 1 : 0;
      const own = best > 0 ? match.sentences[index] / best : 0;
      relevance[index] = (1 - FEEDBACK_WEIGHT) * own + FEEDBACK_WEIGHT * feedback[index];
    }
  }
  for (const sentence of analysis.sentences) {
    if (!onTopic[sentence.index]) sentence.ruledOut = "off-topic";
  }
  const narrowness = 1 - wholeStories / Math.max(1, stories.length);
  const pull = PULL.broad + narrowness * (PULL.narrow - PULL.broad);
  return { pulls: relevance.map((value) => value * pull) };
}

/** A story is about the query as a whole when its headline or its lead is. */
function isAboutQuery(
  { titles }: Analysis,
  story: Sentence[],
  match: QueryMatch,
  isDirect: (sentence: Sentence) => boolean,
): boolean {
  const lead = story.findIndex(({ ruledOut }) => !ruledOut);
  const title = titles.find(({ document }) => document === story[0].document);
  if (title && match.shareIn([title]) >= DIRECT_MATCH) return true;
  return (
    story.slice(0, lead + 1).some(isDirect) || story.filter(isDirect).length * 3 > story.length
  );
}

/** Per sentence, from 0 to 1: how much of its vocabulary the direct matches share. */
function feedbackOf(
  analysis: Analysis,
  sentences: Sentence[],
  direct: Sentence[],
  idf: Float32Array,
) {
  const { bags, terms } = analysis;
  const uses = float32s(terms.count);
  for (const { firstEntry, endEntry } of direct) {
    for (let entry = firstEntry; entry < endEntry; entry++) uses[bags.terms[entry]]++;
  }
  const feedback = float32s(analysis.sentences.length);
  let best = 0;
  for (const { index, firstEntry, endEntry } of sentences) {
    for (let entry = firstEntry; entry < endEntry; entry++) {
      const term = bags.terms[entry];
      feedback[index] += Math.sqrt(uses[term]) * Math.max(0, idf[term] - COMMON_IDF);
    }
    feedback[index] /= Math.sqrt(endEntry - firstEntry + 4);
    best = Math.max(best, feedback[index]);
  }
  for (const { index } of sentences) feedback[index] /= best || 1;
  return feedback;
}
