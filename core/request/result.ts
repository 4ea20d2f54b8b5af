import type { MethodName } from "./request.ts";

/** A stretch of `documents[document].text`, in UTF-16 units. */
export interface Span {
  document: number;
  start: number;
  end: number;
}

export interface SummarySentence extends Span {
  /** Exactly the document's `text.slice(start, end)`. */
  text: string;
  /** The method's score. It compares sentences of one result, and nothing else. */
  score: number;
  /** 1 for the sentence that the method would give up last. */
  rank: number;
  /** Set on the one sentence that is returned when none fits the budget. */
  overBudget?: true;
}

export interface SummaryDocument {
  id: string | number | null;
  title: string | null;
  date: string | null;
  url: string | null;
  /** What offsets refer to, when the text was extracted from HTML or Markdown. */
  text?: string;
}

/** Why a sentence was not considered. */
export type Exclusion =
  | "off-topic"
  | "already-read"
  | "duplicate"
  | "superseded"
  | "boilerplate"
  | "heading"
  | "fragment"
  | "needs-context";

/** One sentence of the input, as `explain` reports it. */
export interface Candidate extends Span {
  selected: boolean;
  /** Set when it was selected only because another sentence cannot be read without it. */
  companion?: true;
  score: number;
  /** What the score was made from, by name. The names depend on the method. */
  parts: Record<string, number>;
  ruledOut?: Exclusion;
  /** With a model: its place on a plane where near means alike, and its group of like sentences. */
  point?: [number, number];
  cluster?: number;
}

export interface Summary {
  status: "ok" | "nothing-new" | "no-match";
  /** The sentences as one readable string. */
  summary: string;
  sentences: SummarySentence[];
  documents: SummaryDocument[];
  keywords: string[];
  language: string;
  /** The method that ran: `auto` is reported as the one it picked. */
  method: Exclude<MethodName, "auto">;
  /** The id of the model that was used. */
  model: string | null;
  candidates?: Candidate[];
  /** With `explain`, a model and a query: the query's place among the candidates' points. */
  queryPoint?: [number, number];
}
