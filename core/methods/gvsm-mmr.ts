import { rowCosine } from "../model/vectors.ts";
import { mainTerms } from "../score/keywords.ts";
import { scaledScores } from "../score/scale.ts";
import { float32s } from "../scratch.ts";
import type { Ranking } from "../select/compose.ts";
import type { Context } from "../select/context.ts";
import { mmrSelector } from "../select/mmr.ts";
import type { Sentence } from "../text/analysis.ts";
import { bagOf } from "../text/bags.ts";
import { ABSENT } from "../text/key-table.ts";
import { requireModel } from "./require-model.ts";

/** Without a query, this many of the input's main terms stand in for one. */
const STAND_IN_TERMS = 4;
/** Equation 4 divides by the sentence's length, which hands the win to tiny sentences. */
const LENGTH_EXPONENT = 0.15;
/** Matching costs the product of two lengths, so only this many terms of each side take part. */
const MOST_TERMS = 16;
/** For the same reason it weighs fewer candidates for each sentence than plain MMR does. */
const CHOICES = 3;

/**
 * Wei, equations 2 to 5: MMR in the generalized vector space model, where each term is paired with
 * the most similar term of the other text. LSA rows stand in for his term-by-document counts.
 */
export function gvsmMmr(context: Context): Ranking {
  const { job, evidence, relevance } = context;
  const model = requireModel(context);
  const { bags, terms } = evidence;
  const termsOf = (sentence: Sentence) => bagOf(bags, sentence).subarray(0, MOST_TERMS);
  /** Equation 2. */
  const termSimilarity = (first: number, second: number) => {
    if (first === second) return 1;
    const known = terms.rows[first] !== ABSENT && terms.rows[second] !== ABSENT;
    return known ? rowCosine(model, terms.rows[first], terms.rows[second]) : 0;
  };

  const query = relevance?.query;
  const queryTerms = query ? Array.from(termsOf(query)) : mainTerms(evidence, STAND_IN_TERMS);
  const toQueryTerms = queryTerms.map((queryTerm) => {
    const similarities = float32s(terms.count);
    for (let term = 0; term < terms.count; term++) {
      if (evidence.statistics.counts[term] > 0)
        similarities[term] = termSimilarity(queryTerm, term);
    }
    return (term: number) => similarities[term];
  });
  const scores = scaledScores(evidence, (sentence) => {
    const own = bagOf(bags, sentence);
    return meanBestMatch(toQueryTerms, own) / own.length ** LENGTH_EXPONENT;
  });
  const similarityOf = (first: Sentence, second: Sentence) => {
    const matchers = Array.from(
      termsOf(first),
      (term) => (other: number) => termSimilarity(term, other),
    );
    return meanBestMatch(matchers, termsOf(second));
  };
  return {
    scores,
    choices: CHOICES,
    partsOf: ({ index }) => ({ relevance: scores[index] }),
    select: mmrSelector(scores, similarityOf, job.lambda),
  };
}

/** Equation 3, divided by |Q|. Each matcher gives one term's similarity to any other. */
function meanBestMatch(matchers: ((term: number) => number)[], terms: Int32Array): number {
  let sum = 0;
  for (const similarityTo of matchers) {
    let best = 0;
    for (let index = 0; index < terms.length && best < 1; index++) {
      best = Math.max(best, similarityTo(terms[index]));
    }
    sum += best;
  }
  return sum / Math.max(1, matchers.length);
}
