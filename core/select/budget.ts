import { leadsIn } from "../clean/flaws.ts";
import type { Form } from "../edit/index.ts";
import type { Job } from "../request/job.ts";
import type { Length } from "../request/request.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { spaceAfter } from "../text/tidy.ts";
import { mayEdit } from "./context.ts";

/** A length in each way that a request can count it. */
export interface Cost {
  sentences: number;
  words: number;
  characters: number;
}

/** How long a summary may be. Every limit must hold; one that was not set is infinite. */
export interface Budget {
  limit: Cost;
  /** Whether it is set before its item as part of that sentence, as "Closed:" is. */
  isLabel(sentence: Sentence): boolean;
  /** Each sentence pays for the separator after it. */
  charactersOf(form: Form): number;
  /** The share of the budget that a sentence of the input takes on average. */
  typicalShare: number;
  /** The share that may be left unused. None of a count of sentences, nor of room for the whole input. */
  slack: number;
  /** Whether a limit on words or characters keeps some of the input out. */
  mayFallShort: boolean;
}

const DEFAULT_FOR_ONE: Length = { sentences: 3 };
const DEFAULT_FOR_SEVERAL: Length = { words: 100 };
const PARAGRAPH_BREAK = "\n\n".length;

export function lengthOf({ length, documents }: Job): Length {
  if (length && Object.values(length).some(Boolean)) return length;
  return documents.length === 1 ? DEFAULT_FOR_ONE : DEFAULT_FOR_SEVERAL;
}

/** Whether the request counts sentences and nothing else. */
export function countsSentences({ limit }: Budget): boolean {
  return limit.words === Infinity && limit.characters === Infinity;
}

export function budgetOf(job: Job, analysis: Analysis): Budget {
  const input = analysis.sentences;
  const { sentences = Infinity, words = Infinity, characters = Infinity, ratio } = lengthOf(job);
  const total: Cost = { sentences: input.length, words: 0, characters: 0 };
  for (const { start, end, words } of input) {
    total.words += words;
    total.characters += end - start;
  }
  const separatorAfter = (text: string) =>
    job.unit === "paragraph" ? PARAGRAPH_BREAK : spaceAfter(text).length;
  // The last sentence's separator is not written.
  const unwritten = (characters === Infinity ? [] : input).reduce(
    (least, { source, end }) =>
      Math.min(least, separatorAfter(source.slice(Math.max(0, end - 2), end))),
    PARAGRAPH_BREAK,
  );
  const limit = {
    sentences,
    words:
      ratio === undefined ? words : Math.min(words, Math.max(1, Math.floor(total.words * ratio))),
    characters: characters + unwritten,
  };
  const wholeShare = shareOf(total, limit);
  const typicalShare = wholeShare / input.length;
  return {
    limit,
    isLabel: (sentence) => mayEdit(job) && leadsIn(analysis, sentence),
    charactersOf: (form) =>
      characters === Infinity ? 0 : form.text.length + separatorAfter(form.text),
    typicalShare,
    mayFallShort: shareOf({ ...total, sentences: 0 }, limit) > 1,
    slack: wholeShare <= 1 || sentences < Infinity ? 0 : Math.min(typicalShare * 1.5, 1 / 2),
  };
}

/** How much of the tightest limit a cost takes. */
export function shareOf(cost: Cost, limit: Cost): number {
  return Math.max(
    cost.sentences / limit.sentences,
    cost.words / limit.words,
    cost.characters / limit.characters,
  );
}
