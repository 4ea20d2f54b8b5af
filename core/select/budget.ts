import type { Context } from "../context.ts";
import { type Sentence, textOf } from "../text/analysis.ts";
import { tidy } from "../text/tidy.ts";

/** How long a summary may be, in whatever the request counts. */
export interface Budget {
  limit: number;
  countsSentences: boolean;
  costOf(sentence: Sentence): number;
  /** What a sentence of the input costs on average. */
  typicalCost: number;
}

const DEFAULT_LENGTH = { one: { sentences: 3 }, several: { words: 100 } };

export function budgetOf({ job, sentences }: Context): Budget {
  const length = job.length ?? DEFAULT_LENGTH[job.documents.length === 1 ? "one" : "several"];
  const asked: NonNullable<typeof job.length> = length;
  const mean = (total: number) => total / Math.max(1, sentences.length);
  if (asked.sentences !== undefined) {
    return { limit: asked.sentences, countsSentences: true, costOf: () => 1, typicalCost: 1 };
  }
  if (asked.characters !== undefined) {
    // Each sentence pays for the separator after it, and the last one's is not written.
    const separator = job.unit === "paragraph" ? 2 : 1;
    const lengths: number[] = [];
    const costOf = (sentence: Sentence) => {
      lengths[sentence.index] ??= tidy(textOf(sentence)).length;
      return lengths[sentence.index] + separator;
    };
    const typicalCost = mean(sentences.reduce((sum, { start, end }) => sum + end - start, 0));
    return { limit: asked.characters + separator, countsSentences: false, costOf, typicalCost };
  }
  const total = sentences.reduce((sum, { words }) => sum + words, 0);
  const limit = asked.words ?? Math.floor(total * (asked.ratio ?? 1));
  return { limit, countsSentences: false, costOf: ({ words }) => words, typicalCost: mean(total) };
}
