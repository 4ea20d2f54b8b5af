import type { Lexicon } from "../text/terms.ts";

/** Scorer weights: by scorer, then by feature name. */
export type NamedWeights = Record<string, Record<string, number>>;

/** Where a model came from. */
export interface ModelCard {
  sources: string[];
  licence: string;
  documents: number;
  tokens: number;
  seed: number;
}

/** The value of one step in each table of bytes. */
export const STEP = { idf: 1 / 16, entropy: 1 / 255, specificity: 1 / 16 } as const;

export const WORD_CLASS = { other: 0, noun: 1, verb: 2 } as const;

/** What was learned about a language, as flat tables with a row for each term. */
export interface Model extends Lexicon {
  /** The language and a hash of the content, such as `en-1a2b3c4d5e6f7a8b`. */
  id: string;
  language: string;
  dimensions: number;
  card: ModelCard;
  weights: NamedWeights;
  /** Shape: rows x dimensions. A row times its scale is the term's LSA vector, of length 1. */
  vectors: Int8Array;
  scales: Float32Array;
  /** ln(documents / documents with the term). */
  idf: Uint8Array;
  /** The global weight of log-entropy weighting, from 0 to 1. */
  entropy: Uint8Array;
  /** ln(vector length / frequency), less the vocabulary's lowest (Kireyev, section 3.3). */
  specificity: Uint8Array;
  wordClasses: Uint8Array;
}
