import { logCount } from "../model/frequency.ts";
import { normalize } from "../model/vectors.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Analysis } from "../text/analysis.ts";
import type { Bags, Stretch } from "../text/bags.ts";

/** Texts as unit TF-IDF vectors: the vector space model of Wei's section 2.1. */
export class TfIdf {
  private readonly bags: Bags;
  private readonly idf: Float32Array;
  /** Per term; all zeros between calls. */
  private readonly counts: Int32Array;
  private readonly spread: Float32Array;

  constructor({ bags }: Analysis, idf: Float32Array) {
    this.bags = bags;
    this.idf = idf;
    this.counts = int32s(idf.length);
    this.spread = float32s(idf.length);
  }

  /** Per term: the unit vector of a whole text, given how often it uses each term. */
  centroid(counts: Int32Array): Float32Array {
    // Terms that are used once say what one sentence is about, and not what the whole is.
    return normalize(this.idf.map((idf, term) => logCount(Math.max(0, counts[term] - 1)) * idf));
  }

  /** Per term: the unit vector of some stretches together. */
  vectorOf(stretches: Stretch[]): Float32Array {
    const vector = float32s(this.idf.length);
    for (const stretch of stretches) this.spreadOut(stretch, vector);
    return normalize(vector);
  }

  /** The cosine of a stretch and a unit vector that has an entry per term. */
  cosineTo(vector: Float32Array, stretch: Stretch): number {
    const { bags, idf, counts } = this;
    let product = 0;
    let squares = 0;
    this.count(stretch);
    for (let entry = stretch.firstEntry; entry < stretch.endEntry; entry++) {
      const term = bags.terms[entry];
      const weight = logCount(counts[term]) * idf[term];
      product += weight * vector[term];
      squares += weight * weight;
      counts[term] = 0;
    }
    return product / (Math.sqrt(squares) || 1);
  }

  cosine(first: Stretch, second: Stretch): number {
    const length = this.spreadOut(first, this.spread);
    const cosine = this.cosineTo(this.spread, second) / (length || 1);
    for (let entry = first.firstEntry; entry < first.endEntry; entry++) {
      this.spread[this.bags.terms[entry]] = 0;
    }
    return cosine;
  }

  /** Writes a stretch's weights into a vector of zeros, and returns its length. */
  private spreadOut(stretch: Stretch, vector: Float32Array): number {
    const { bags, idf, counts } = this;
    let squares = 0;
    this.count(stretch);
    for (let entry = stretch.firstEntry; entry < stretch.endEntry; entry++) {
      const term = bags.terms[entry];
      const weight = logCount(counts[term]) * idf[term];
      vector[term] += weight;
      squares += weight * weight;
      counts[term] = 0;
    }
    return Math.sqrt(squares);
  }

  private count({ firstEntry, endEntry }: Stretch): void {
    const { terms, counts } = this.bags;
    for (let entry = firstEntry; entry < endEntry; entry++)
      this.counts[terms[entry]] += counts[entry];
  }
}
