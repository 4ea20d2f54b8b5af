import type { Model } from "../model/model.ts";
import { cosineToRow, project } from "../model/vectors.ts";
import { float32s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { bagOf } from "../text/bags.ts";
import { ABSENT } from "../text/key-table.ts";

/** How the input answers to the query: by its exact terms, and by their meaning. */
export interface QueryMatch {
  /** The query's different terms. */
  terms: number[];
  /** Per term of the request: its weight in the query, or 0. */
  weights: Float32Array;
  /** Per term of the request: its LSA cosine to the query. */
  affinities: Float32Array;
  /** Per sentence: both kinds of match together. */
  sentences: Float32Array;
  /** The share of the query's weight that some sentences hold between them. */
  shareIn(sentences: Sentence[]): number;
}

/** A narrative is wordy ("Describe the developments…"), so beside a query its terms count less. */
const NARRATIVE_WEIGHT = 0.25;
/** Cosines below this are chance. */
const CHANCE_COSINE = 0.15;
/** How much a perfect match in meaning counts, beside holding every term. */
const MEANING_WEIGHT = 0.6;

export function matchQuery(analysis: Analysis, idf: Float32Array, model?: Model): QueryMatch {
  const { bags, query, narrative } = analysis;
  const weights = float32s(analysis.terms.count);
  if (narrative)
    for (const term of bagOf(bags, narrative)) weights[term] = idf[term] * NARRATIVE_WEIGHT;
  if (query) for (const term of bagOf(bags, query)) weights[term] = idf[term];
  const lines = [query, narrative].filter((line) => line !== undefined);
  const terms = [...new Set(lines.flatMap((line) => Array.from(bagOf(bags, line))))];
  const total = terms.reduce((sum, term) => sum + weights[term], 0) || 1;
  const affinities = float32s(analysis.terms.count);
  if (model) fillAffinities(analysis, model, project(analysis, model, lines[0]), affinities);

  const sentences = float32s(analysis.sentences.length);
  for (const { index, firstEntry, endEntry } of analysis.sentences) {
    let exact = 0;
    let meaning = 0;
    for (let entry = firstEntry; entry < endEntry; entry++) {
      exact += weights[bags.terms[entry]];
      meaning += affinities[bags.terms[entry]] ** 2;
    }
    sentences[index] =
      exact / total + (MEANING_WEIGHT * meaning) / Math.sqrt(endEntry - firstEntry + 4);
  }
  const shareIn = (list: Sentence[]) => {
    const holds = (term: number) => list.some((sentence) => bagOf(bags, sentence).includes(term));
    return terms.filter(holds).reduce((sum, term) => sum + weights[term], 0) / total;
  };
  return { terms, weights, affinities, sentences, shareIn };
}

function fillAffinities(
  { terms }: Analysis,
  model: Model,
  vector: Float32Array,
  affinities: Float32Array,
) {
  for (let term = 0; term < terms.count; term++) {
    if (terms.rows[term] === ABSENT) continue;
    const cosine = cosineToRow(model, terms.rows[term], vector);
    affinities[term] = Math.max(0, cosine - CHANCE_COSINE) / (1 - CHANCE_COSINE);
  }
}
