import type { Model } from "../model/model.ts";
import { cohesionBefore } from "../score/cohesion.ts";
import type { QueryMatch } from "../score/query.ts";
import { logCount } from "../score/statistics.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";

/** Below this cohesion, a new paragraph starts a new story. */
const STORY_BREAK = 0.04;
const FEWEST_SENTENCES = 2;
/** The evidence that the best story must have for the query to be about anything in the input. */
const LEAST_EVIDENCE = 0.3;
/** A story with this share of the best one's evidence is on topic. */
const NEAR_BEST = 0.75;
/** So is one whose vocabulary has this cosine to theirs, though it may lack the query's words. */
const SAME_STORY = 0.17;

/** The documents, each cut where its text turns to something unrelated, as in a news roundup. */
export function splitStories(analysis: Analysis, idf: Float32Array): Sentence[][] {
  const cohesion = cohesionBefore(analysis, idf);
  const { sentences } = analysis;
  const stories: Sentence[][] = [];
  for (const sentence of sentences) {
    const { index, document } = sentence;
    const story = stories.at(-1);
    const turns =
      sentence.opensParagraph &&
      cohesion[index] < STORY_BREAK &&
      sentences.at(index + FEWEST_SENTENCES - 1)?.document === document &&
      cohesion[index] <= cohesion[index + 1];
    if (story?.[0].document === document && !(turns && story.length >= FEWEST_SENTENCES))
      story.push(sentence);
    else stories.push([sentence]);
  }
  return stories;
}

/** The stories that are about the query. */
export function chooseStories(
  analysis: Analysis,
  stories: Sentence[][],
  match: QueryMatch,
  idf: Float32Array,
  _model?: Model,
): Sentence[][] {
  const counts = int32s(analysis.terms.count);
  const profiles = stories.map((story) => profileOf(analysis, story, counts));
  const evidence = profiles.map((profile) => evidenceOf(profile, match, idf));
  const best = evidence.reduce((most, value) => Math.max(most, value), 0);
  if (best < LEAST_EVIDENCE) return [];
  const centroid = float32s(analysis.terms.count);
  const isSeed = (story: number) => evidence[story] >= best * NEAR_BEST;
  const vectors = profiles.map((profile) => unitWeights(profile, idf));
  profiles.forEach(({ terms }, story) => {
    if (isSeed(story))
      for (let at = 0; at < terms.length; at++) centroid[terms[at]] += vectors[story][at];
  });
  const length = Math.sqrt(centroid.reduce((sum, value) => sum + value * value, 0));
  const cosineOf = (story: number) =>
    profiles[story].terms.reduce((sum, term, at) => sum + centroid[term] * vectors[story][at], 0) /
    length;
  return stories.filter((_, story) => isSeed(story) || cosineOf(story) >= SAME_STORY);
}

interface Profile {
  terms: number[];
  counts: number[];
}

function profileOf({ bags, titles }: Analysis, story: Sentence[], counts: Int32Array): Profile {
  const terms: number[] = [];
  const title = titles.filter(({ document }) => document === story[0].document);
  for (const { firstEntry, endEntry } of [...title, ...story]) {
    for (let entry = firstEntry; entry < endEntry; entry++) {
      if (counts[bags.terms[entry]]++ === 0) terms.push(bags.terms[entry]);
    }
  }
  const profile = { terms, counts: terms.map((term) => counts[term]) };
  for (const term of terms) counts[term] = 0;
  return profile;
}

function unitWeights({ terms, counts }: Profile, idf: Float32Array): number[] {
  const weights = terms.map((term, at) => logCount(counts[at]) * idf[term]);
  const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0)) || 1;
  return weights.map((weight) => weight / length);
}

function evidenceOf({ terms, counts }: Profile, match: QueryMatch, _idf: Float32Array): number {
  const total = match.terms.reduce((sum, term) => sum + match.weights[term], 0) || 1;
  let exact = 0;
  let meaning = 0;
  terms.forEach((term, at) => {
    exact += (match.weights[term] * counts[at]) / (counts[at] + 0.5);
    meaning += match.affinities[term] ** 2 * logCount(counts[at]);
  });
  return exact / Math.min(total, 12) + (2 * meaning) / Math.sqrt(terms.length + 10);
}
