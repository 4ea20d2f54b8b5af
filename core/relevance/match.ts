import type { Flaws } from "../clean/flaws.ts";
import { dot, project } from "../model/vectors.ts";
import { float32s, uint8s } from "../scratch.ts";
import { asks, type Sentence } from "../text/analysis.ts";
import { areAbout, meaningOf } from "./score.ts";
import { type Story, splitStories, storiesOf } from "./stories.ts";
import { holdsAll, shareOf, type Topic, topicsOf } from "./topic.ts";
import type { Input } from "./weights.ts";

/** How a request's sentences bear on its query. Each array has an entry per sentence. */
export interface Relevance {
  /** The request's query or, if that names no topic, its narrative. */
  query: Sentence;
  /** 1 when it may be chosen, since its story is about the query. */
  onTopic: Uint8Array;
  /** 1 when it is itself about the query, and not mere context. */
  direct: Uint8Array;
  /** What the query adds to a score that runs from 0 to 1. */
  pulls: Float32Array;
  /** Whether a sentence of `alreadyRead` has all of the query. */
  isInRead: boolean;
}

/** A query has done its work by choosing among several documents. Of one, it asks for a side. */
const PULL = { several: 0.2, one: 1.8 };
/** What a sentence's LSA cosine counts for, beside the share of the query's terms that it holds. */
const MEANING = 0.6;
/** Sent with one article, so many terms are a list of themes, and each is a chance to match. */
const LIST_TERMS = 7;
/** A sentence with this share of the best one's match is about the query in its own right. */
const DIRECT = 0.5;

/** Matches a request's sentences to its query, unless it has none that asks for anything. */
export function matchQuery(input: Input, flaws: Flaws): Relevance | undefined {
  const { analysis, idf } = input;
  const asked = topicsOf(analysis, idf, analysis.query);
  const narrated = topicsOf(analysis, idf, analysis.narrative);
  const [query, topics] =
    asked.length > 0 ? [analysis.query, asked] : [analysis.narrative, narrated];
  if (!query || topics.length === 0) return undefined;

  const stories = storiesOf(input, splitStories(input), flaws);
  const { length } = analysis.sentences;
  const relevance = {
    query,
    onTopic: uint8s(length),
    direct: uint8s(length),
    pulls: float32s(length),
    isInRead: topics.some((topic) =>
      analysis.alreadyRead.some((line) => holdsAll(topic, line) && topic.admits([line])),
    ),
  };
  for (const topic of topics) {
    const matchOf = sentenceMatcher(input, [...new Set([topic, ...narrated])]);
    addTopic(relevance, input, topic, admitted(input, topic, stories), matchOf);
  }
  for (const sentence of analysis.sentences) inheritMatch(relevance, sentence, flaws);
  // "Subscribe for our election coverage" is no answer, even where nothing else matches.
  const isAnswer = (isOn: number, index: number) => isOn && flaws[index] !== "boilerplate";
  if (!relevance.onTopic.some(isAnswer)) relevance.onTopic.fill(0);
  return relevance;
}

/** What stands under "Ash School:", or under a question on it, is about Ash School. */
function inheritMatch(
  { onTopic, direct, pulls }: Relevance,
  { index, leadIn }: Sentence,
  flaws: Flaws,
): void {
  if (!leadIn || !(flaws[leadIn.index] || asks(leadIn))) return;
  for (const values of [onTopic, direct, pulls])
    values[index] = Math.max(values[index], values[leadIn.index]);
}

/** Phrases and exclusions apply to a whole article. Only a lone document may be a roundup of several. */
function admitted({ analysis }: Input, topic: Topic, stories: Story[]): Story[] {
  if (analysis.documents.length === 1) return stories.filter(({ lines }) => topic.admits(lines));
  const articles = analysis.documents.map((): Story[] => []);
  for (const story of stories) articles[story.sentences[0].document].push(story);
  return articles.filter((parts) => topic.admits(parts.flatMap(({ lines }) => lines))).flat();
}

/**
 * A query that some story opens with, or that retrieved the stories, names a subject, and all
 * stories about it are wanted whole. Any other asks for a detail: the sentences that match, wherever they stand.
 */
function addTopic(
  { onTopic, direct, pulls }: Relevance,
  input: Input,
  topic: Topic,
  stories: Story[],
  matchOf: (sentence: Sentence) => number,
): void {
  const { analysis, isRetrieved = false } = input;
  const isOneDocument = analysis.documents.length === 1;
  const isList = isOneDocument && topic.terms.length >= LIST_TERMS;
  const crowd = stories.length / (isList ? topic.terms.length : 1);
  const isAbout = areAbout(input, topic, stories, crowd);
  const isMention = (sentence: Sentence) => holdsAll(topic, sentence);
  const found = stories.flatMap((story, place) => {
    if (!isAbout[place] && !story.lines.some(isMention)) return [];
    return { ...story, isAbout: isAbout[place] || isRetrieved, matches: story.lines.map(matchOf) };
  });
  const best = highest(found.map(({ matches }) => highest(matches))) || 1;
  const isSubject = found.some(
    ({ isAbout, isAside, matches, lead }) =>
      isAbout && !isAside && (isRetrieved || highest(matches.slice(0, lead + 1)) >= DIRECT * best),
  );
  const pull = isOneDocument && !(isRetrieved && isSubject) ? PULL.one : PULL.several;
  for (const { isAbout, lines, sentences, matches } of found) {
    if (isSubject && !isAbout && !isOneDocument) continue;
    sentences.forEach((sentence, place) => {
      const { index } = sentence;
      const match = matches[lines.length - sentences.length + place] / best;
      if ((isAbout && (isSubject || match >= DIRECT)) || isMention(sentence)) direct[index] = 1;
      if (direct[index] || isList) onTopic[index] = 1;
      pulls[index] = Math.max(pulls[index], match ** 2 * pull);
    });
  }
}

/** A sentence's match to the topic, and to the narrative that goes with it. */
function sentenceMatcher(input: Input, topics: Topic[]) {
  const { analysis, model } = input;
  const meanings = topics.map((topic) => meaningOf(input, topic));
  const vector = float32s(model?.dimensions ?? 0);
  return (sentence: Sentence) => {
    if (model) project(analysis, model, sentence, vector);
    return topics.reduce((sum, topic, place) => {
      const cosine = Math.max(0, dot(vector, meanings[place]));
      return sum + shareOf(topic, topic.heldBy(sentence)) + MEANING * cosine;
    }, 0);
  };
}

const highest = (values: number[]) => values.reduce((most, value) => Math.max(most, value), 0);
