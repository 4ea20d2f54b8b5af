import type { Context } from "../context.ts";
import type { Job } from "../read/job.ts";
import type { Length } from "../request/request.ts";
import { type Sentence, textOf } from "../text/analysis.ts";
import { spaceAfter, tidy } from "../text/tidy.ts";

/** How long a summary may be, in whatever the request counts. */
export interface Budget {
  limit: number;
  countsSentences: boolean;
  costOf(sentence: Sentence): number;
  /** What a sentence of the input costs on average. */
  typicalCost: number;
  /** How much may be left unused. None of a sentence count, nor of room for the whole input. */
  slack: number;
}

const DEFAULT_FOR_ONE: Length = { sentences: 3 };
const DEFAULT_FOR_SEVERAL: Length = { words: 100 };

export function lengthOf({ length, documents }: Job): Length {
  return length ?? (documents.length === 1 ? DEFAULT_FOR_ONE : DEFAULT_FOR_SEVERAL);
}

export function budgetOf({ job, sentences }: Context): Budget {
  const length = lengthOf(job);
  if (length.sentences !== undefined) {
    return {
      limit: length.sentences,
      countsSentences: true,
      costOf: () => 1,
      typicalCost: 1,
      slack: 0,
    };
  }
  // Each sentence pays for the separator after it, and the last one's is not written.
  const separatorOf = (text: string) => (job.unit === "paragraph" ? 2 : spaceAfter(text).length);
  const charactersOf = (text: string) => tidy(text).length + separatorOf(text);
  const counted = length.characters === undefined ? undefined : sentences.map(textOf);
  const costs = counted?.map(charactersOf) ?? sentences.map(({ words }) => words);
  const total = costs.reduce((sum, cost) => sum + cost, 0);
  const unwritten = counted?.reduce((least, text) => Math.min(least, separatorOf(text)), 2) ?? 0;
  const characters = length.characters && length.characters + unwritten;
  const limit = length.words ?? characters ?? Math.floor(total * (length.ratio ?? 1));
  const typicalCost = total / sentences.length;
  const slack = limit >= total ? 0 : Math.min(typicalCost * 1.5, limit / 2);
  return { limit, countsSentences: false, costOf: ({ index }) => costs[index], typicalCost, slack };
}
