import { float32s } from "../scratch.ts";
import { ABSENT } from "../text/key-table.ts";
import type { Terms } from "../text/terms.ts";
import { TRAIT } from "../text/traits.ts";
import { type Model, STEP } from "./model.ts";

/** The IDF of an ordinary content word. Without a model, every word is taken for one. */
export const TYPICAL_IDF = 4.5;
/** Names that the model has never seen matter most in news. */
const UNKNOWN_IDF = 9;
const NAME_IDF = 6.5;
const REPORTING_IDF = 1.5;

/** Each term's inverse document frequency; 0 for stop words. */
export function idfOfTerms({ count, rows, traits }: Terms, model: Model | undefined): Float32Array {
  const idf = float32s(count);
  for (let term = 0; term < count; term++) {
    if (traits[term] & TRAIT.stop) continue;
    // An encyclopedia seldom quotes anyone or names the day, so it overrates such words.
    if (traits[term] & (TRAIT.reporting | TRAIT.weekday | TRAIT.calendar)) {
      idf[term] = REPORTING_IDF;
    } else if (model && rows[term] !== ABSENT) idf[term] = model.idf[rows[term]] * STEP.idf;
    else if (traits[term] & TRAIT.number) idf[term] = TYPICAL_IDF;
    else if (model) idf[term] = UNKNOWN_IDF;
    else idf[term] = traits[term] & TRAIT.name ? NAME_IDF : TYPICAL_IDF;
  }
  return idf;
}

/** Words with a lower IDF than this turn up in any story. */
const COMMON_IDF = 2;

/** How much sharing a term says about two texts: next to nothing for a common word. */
export function tellingness(idf: number): number {
  return Math.max(idf / 8, idf - COMMON_IDF);
}

/** `tellingness` for each term. */
export function tellingnessOfTerms(idf: Float32Array): Float32Array {
  const weights = float32s(idf.length);
  for (let term = 0; term < idf.length; term++) weights[term] = tellingness(idf[term]);
  return weights;
}
