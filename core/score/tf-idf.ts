import type { Context } from "../context.ts";
import { normalize } from "../model/vectors.ts";
import { float32s } from "../scratch.ts";
import type { Sentence } from "../text/analysis.ts";
import { logCount } from "./statistics.ts";

/** Sentences as unit TF-IDF vectors: the vector space model of Wei's section 2.1. */
export class TfIdf {
  private readonly context: Context;
  /** Per term; all zeros between calls. */
  private readonly spread: Float32Array;

  constructor(context: Context) {
    this.context = context;
    this.spread = float32s(context.terms.count);
  }

  /** Per term: the unit vector of all the sources together. */
  centroid(): Float32Array {
    const { idf, statistics } = this.context;
    const vector = float32s(idf.length);
    // Terms that are used once say what one sentence is about, and not what the whole is.
    for (let term = 0; term < idf.length; term++) {
      vector[term] = logCount(Math.max(0, statistics.counts[term] - 1)) * idf[term];
    }
    return normalize(vector);
  }

  /** The cosine of a sentence and a unit vector that has an entry per term. */
  cosineTo(vector: Float32Array, { firstEntry, endEntry }: Sentence): number {
    const { bags, idf } = this.context;
    let product = 0;
    let squares = 0;
    for (let entry = firstEntry; entry < endEntry; entry++) {
      const weight = logCount(bags.counts[entry]) * idf[bags.terms[entry]];
      product += weight * vector[bags.terms[entry]];
      squares += weight * weight;
    }
    return product / (Math.sqrt(squares) || 1);
  }

  cosine(first: Sentence, second: Sentence): number {
    const { bags, idf } = this.context;
    let squares = 0;
    for (let entry = first.firstEntry; entry < first.endEntry; entry++) {
      const weight = logCount(bags.counts[entry]) * idf[bags.terms[entry]];
      this.spread[bags.terms[entry]] = weight;
      squares += weight * weight;
    }
    const cosine = this.cosineTo(this.spread, second) / (Math.sqrt(squares) || 1);
    for (let entry = first.firstEntry; entry < first.endEntry; entry++) {
      this.spread[bags.terms[entry]] = 0;
    }
    return cosine;
  }
}
