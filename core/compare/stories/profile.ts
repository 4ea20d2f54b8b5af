import { combineRows } from "../../model/combine-rows.ts";
import type { Model } from "../../model/model.ts";
import { dot, normalize } from "../../model/vectors.ts";
import { ABSENT } from "../../text/key-table.ts";
import type { Counts, Report, Vocabulary } from "./story-terms.ts";

/** One report, or several on one story: the sum of their vectors, each of length 1. */
export interface Profile {
  /** The reports, by index. */
  members: number[];
  /** The heaviest terms in ascending order, and their TF-IDF weights. */
  terms: number[];
  weights: number[];
  /** The sum of the squared weights: of all terms, and of the names. */
  mass: number;
  nameMass: number;
  /** The sum of the reports' LSA vectors, and its length. Empty without a model. */
  meaning: Float32Array;
  meaningLength: number;
  /** The sum of the logarithms of the reports' numbers of terms. */
  detail: number;
  /** How many of the reports have a date, and the sum of those times. */
  dated: number;
  times: number;
}

/** A profile keeps this many terms, so that a comparison costs the same whatever a story's size. */
const MOST_TERMS = 80;

export function profileOf(
  index: number,
  { time }: Report,
  { terms, counts }: Counts,
  vocabulary: Vocabulary,
  model?: Model,
): Profile {
  const weights = terms.map((term, place) => counts[place] * vocabulary.idf[term]);
  const length = Math.hypot(...weights);
  const order = terms.map((_, place) => place).sort((a, b) => terms[a] - terms[b]);
  const vector = heaviest(
    order.map((place) => terms[place]),
    order.map((place) => weights[place] / length),
    vocabulary,
  );
  const meaning = model ? meaningOf(vector, vocabulary, model) : new Float32Array();
  return {
    members: [index],
    ...vector,
    meaning,
    meaningLength: Math.sqrt(dot(meaning, meaning)),
    detail: Math.log1p(terms.length),
    dated: time === undefined ? 0 : 1,
    times: time ?? 0,
  };
}

export function joinProfiles(first: Profile, second: Profile, vocabulary: Vocabulary): Profile {
  const terms: number[] = [];
  const weights: number[] = [];
  for (let left = 0, right = 0; left < first.terms.length || right < second.terms.length; ) {
    const term = Math.min(first.terms[left] ?? Infinity, second.terms[right] ?? Infinity);
    const fromFirst = first.terms[left] === term ? first.weights[left++] : 0;
    const fromSecond = second.terms[right] === term ? second.weights[right++] : 0;
    terms.push(term);
    weights.push(fromFirst + fromSecond);
  }
  const meaning = first.meaning.map((value, dimension) => value + second.meaning[dimension]);
  return {
    members: first.members.concat(second.members),
    ...heaviest(terms, weights, vocabulary),
    meaning,
    meaningLength: Math.sqrt(dot(meaning, meaning)),
    detail: first.detail + second.detail,
    dated: first.dated + second.dated,
    times: first.times + second.times,
  };
}

/** The weight that `count` of these weights reach. */
export function weightOfRank(weights: number[], count: number): number {
  return weights.length <= count ? 0 : Float64Array.from(weights).sort()[weights.length - count];
}

function heaviest(allTerms: number[], allWeights: number[], { isName }: Vocabulary) {
  const least = weightOfRank(allWeights, MOST_TERMS);
  const terms = allTerms.filter((_, place) => allWeights[place] >= least);
  const weights = allWeights.filter((weight) => weight >= least);
  let mass = 0;
  let nameMass = 0;
  weights.forEach((weight, place) => {
    mass += weight * weight;
    nameMass += weight * weight * isName[terms[place]];
  });
  return { terms, weights, mass, nameMass };
}

function meaningOf(
  vector: Pick<Profile, "terms" | "weights">,
  { terms }: Vocabulary,
  model: Model,
) {
  const rows: number[] = [];
  const weights: number[] = [];
  vector.terms.forEach((term, place) => {
    const row = terms.rows[term];
    if (row === ABSENT) return;
    rows.push(row);
    weights.push(vector.weights[place] * model.scales[row]);
  });
  const meaning = new Float32Array(model.dimensions);
  combineRows({ values: model.vectors, columns: model.dimensions }, { rows, weights }, meaning);
  return normalize(meaning);
}
