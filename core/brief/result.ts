import type { ErrorCode } from "../request/errors.ts";
import type { Summary, SummaryDocument, SummarySentence } from "../request/result.ts";
import { joinSentences } from "../text/tidy.ts";

/** Where a sentence is from. `url` is HTTP or HTTPS, and `date` is ISO 8601. */
interface Origin {
  /** The name of the feed. */
  source: string | null;
  title: string | null;
  date: string | null;
  url: string | null;
}

export interface BriefSentence extends SummarySentence, Origin {}
export interface BriefDocument extends SummaryDocument, Origin {}

export interface TimelineDay {
  /** Such as 2027-01-31, in UTC. */
  date: string;
  summary: string;
  sentences: BriefSentence[];
}

export interface FeedFailure {
  url: string;
  code: ErrorCode;
  detail: string;
}

export interface Brief extends Summary {
  query: string;
  sentences: BriefSentence[];
  /** The new articles that were summarized. */
  documents: BriefDocument[];
  /** What to send as the next `since`. */
  cursor: string;
  /** How many more new articles were found than were summarized. The cursor is past them too. */
  omitted: number;
  /** With `timeline`: the same sentences by day, oldest first. */
  timeline?: TimelineDay[];
  /** For a brief straight from feeds: those that could not be read. */
  errors?: FeedFailure[];
}

/** The `summary` string of these sentences. */
export function proseOf(sentences: SummarySentence[]): string {
  return joinSentences(sentences.map(({ text }) => text));
}
