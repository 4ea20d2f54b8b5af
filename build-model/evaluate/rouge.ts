import { stemmer } from "stemmer";

// ROUGE as Lin's ROUGE-1.5.5 computes it with `-n 2 -2 4 -u -f A -p 0.5`, but for any script.

export const MEASURES = ["ROUGE-1", "ROUGE-2", "ROUGE-SU4"] as const;
export type Measure = (typeof MEASURES)[number];

export interface Score {
  recall: number;
  precision: number;
  f1: number;
}

/** One Chinese or Japanese character, or a run of any other letters and digits. */
const TOKEN =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{M}\p{N}])+/gu;
const MOST_SKIPPED = 4;
/** ROUGE-1.5.5 leaves shorter words unstemmed. */
const SHORTEST_STEMMED = 4;

/** Scores a summary against references, pooling the matches over them. Stemming is Porter's. */
export function rouge(summary: string, references: string[], stem = false): Record<Measure, Score> {
  const [own, ...others] = [summary, ...references].map((text) => tokenize(text, stem));
  const score = (gramsOf: (tokens: string[]) => string[]) =>
    overlap(gramsOf(own), others.map(gramsOf));
  return {
    "ROUGE-1": score((tokens) => tokens),
    "ROUGE-2": score((tokens) => pairs(tokens, 0)),
    // The original leaves out the last word's unigram, and published figures include that slip.
    "ROUGE-SU4": score((tokens) => [...tokens.slice(0, -1), ...pairs(tokens, MOST_SKIPPED)]),
  };
}

function tokenize(text: string, stem: boolean): string[] {
  const tokens = text.normalize("NFC").toLowerCase().match(TOKEN) ?? [];
  return tokens.map((token) => (stem && token.length >= SHORTEST_STEMMED ? stemmer(token) : token));
}

function pairs(tokens: string[], mostSkipped: number): string[] {
  return tokens.flatMap((first, index) =>
    tokens.slice(index + 1, index + 2 + mostSkipped).map((second) => `${first} ${second}`),
  );
}

function overlap(summary: string[], references: string[][]): Score {
  let hits = 0;
  for (const reference of references) {
    const unmatched = new Map<string, number>();
    for (const gram of reference) unmatched.set(gram, (unmatched.get(gram) ?? 0) + 1);
    for (const gram of summary) {
      const left = unmatched.get(gram) ?? 0;
      if (left === 0) continue;
      unmatched.set(gram, left - 1);
      hits++;
    }
  }
  if (hits === 0) return { recall: 0, precision: 0, f1: 0 };
  const recall = hits / references.reduce((sum, { length }) => sum + length, 0);
  const precision = hits / (summary.length * references.length);
  return { recall, precision, f1: (2 * recall * precision) / (recall + precision) };
}
