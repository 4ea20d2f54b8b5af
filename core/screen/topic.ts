import type { Flaws } from "../clean/flaws.ts";
import type { Model } from "../model/model.ts";
import { tellingness } from "../model/rarity.ts";
import type { Relevance } from "../relevance/match.ts";
import { Query } from "../score/query.ts";
import { namesTopic } from "../score/query-words.ts";
import { float32s, uint8s } from "../scratch.ts";
import { type Analysis, byDocument, type Sentence } from "../text/analysis.ts";
import { findStories } from "./matching-stories.ts";
import { type Story, splitStories } from "./stories.ts";

/** How much the LSA cosine and the direct matches' vocabulary count, beside the exact terms. */
const MEANING_WEIGHT = { fewTerms: 2, many: 4 };
const FEEDBACK_WEIGHT = 0.1;
const FEW_TERMS = 3;
/** Beside the sentences that name a detail, mere likeness to it counts this much. */
const UNNAMED_MEANING = 0.5;
/**
 * A query that names what several documents all lead with has done its work by choosing them, and
 * needs little pull. One about a single article asks for a side of it. Either gains up to `detail`
 * more as the leads say less of it.
 */
const PULL = { several: 0.25, one: 1.8, detail: 3 };
/** A sentence with this share of the best one's match is about the query in its own right. */
const DIRECT_MATCH = 0.45;
/** A merely related story gives only the sentences with this much of the topic's vocabulary. */
const RELATED_FEEDBACK = 0.25;

/**
 * Rules out the sentences that are not about the query: all of them, when nothing is. Returns the
 * query's pull on each sentence, to be added to a score that runs from 0 to 1.
 */
export function focusOnTopic(
  analysis: Analysis,
  flaws: Flaws,
  idf: Float32Array,
  model?: Model,
): Relevance | undefined {
  const main = [analysis.query, analysis.narrative].find((one) => one && namesTopic(analysis, one));
  if (!main) return undefined;
  const query = new Query(analysis, main, idf, model);
  const { matching, related } = findStories(
    analysis,
    splitStories(analysis, flaws, idf, model),
    query,
    idf,
  );
  const candidates = [...matching, ...related].flatMap(({ sentences }) => sentences);
  const isNamed = namesDetail(analysis, query);
  const matches = scaledMatches(candidates, query, isNamed);
  const isDirect = ({ index }: Sentence) => matches[index] >= DIRECT_MATCH;
  const feedback = feedbackOf(analysis, candidates, candidates.filter(isDirect), idf);

  const leadMatches = [...matching, ...related].map((story) =>
    leadMatchOf(story, flaws, query, matches),
  );
  const onTopic = uint8s(analysis.sentences.length);
  matching.forEach(({ sentences }, story) => {
    const isAllOnTopic =
      leadMatches[story] >= DIRECT_MATCH ||
      sentences.filter(isDirect).length * 3 > sentences.length;
    for (const { index } of sentences) onTopic[index] = Number(isAllOnTopic || feedback[index] > 0);
  });
  for (const sentence of candidates) {
    if (isDirect(sentence) || feedback[sentence.index] > RELATED_FEEDBACK) {
      onTopic[sentence.index] = 1;
    }
  }
  const direct = Uint8Array.from(analysis.sentences, (sentence) => Number(isDirect(sentence)));

  const narrowness =
    1 - leadMatches.reduce((sum, match) => sum + match, 0) / (leadMatches.length || 1);
  const pull =
    (analysis.documents.length === 1 ? PULL.one : PULL.several) + PULL.detail * narrowness ** 3;
  const pulls = matches.map((match, index) => pull * (match + FEEDBACK_WEIGHT * feedback[index]));
  return { query: main, onTopic, direct, pulls };
}

/** Whether a short query stands in full in some sentence, and is not what most documents are about. */
function namesDetail({ sentences, documents }: Analysis, { exact, termCount }: Query): boolean {
  if (termCount > FEW_TERMS || !exact.some((share) => share > 0.99)) return false;
  const mentions = byDocument(sentences.filter(({ index }) => exact[index] > 0));
  return mentions.length <= Math.ceil(documents.length / 2);
}

/** Per sentence, from 0 to 1 for the best. */
function scaledMatches(candidates: Sentence[], query: Query, isNamed: boolean) {
  const { exact, meaning, termCount } = query;
  const weight = termCount <= FEW_TERMS ? MEANING_WEIGHT.fewTerms : MEANING_WEIGHT.many;
  const matches = float32s(exact.length);
  let best = 0;
  for (const { index } of candidates) {
    const trust = isNamed && exact[index] === 0 ? UNNAMED_MEANING : 1;
    matches[index] = exact[index] + weight * trust * meaning[index];
    best = Math.max(best, matches[index]);
  }
  for (const { index } of candidates) matches[index] /= best || 1;
  return matches;
}

/** From 0 to 1: how far the story's headline or first sentence says that it is about the query. */
function leadMatchOf(
  { sentences, title }: Story,
  flaws: Flaws,
  query: Query,
  matches: Float32Array,
): number {
  const lead = sentences.findIndex(({ index }) => !flaws[index]);
  const opening = sentences.slice(0, lead + 1).map(({ index }) => matches[index]);
  return opening.reduce((most, match) => Math.max(most, match), Math.min(1, query.exactIn(title)));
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
      feedback[index] += Math.sqrt(uses[term]) * tellingness(idf[term]);
    }
    feedback[index] /= Math.sqrt(endEntry - firstEntry + 4);
    best = Math.max(best, feedback[index]);
  }
  for (const { index } of sentences) feedback[index] /= best || 1;
  return feedback;
}
