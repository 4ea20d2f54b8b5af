import { GistwireError } from "./errors.ts";
import type { SummaryRequest } from "./request.ts";
import type { DocumentFailure } from "./result.ts";

/** The fields of a request that may hold its documents. */
export const SOURCES = ["text", "html", "markdown", "url", "documents"] as const;
type Options = Omit<SummaryRequest, (typeof SOURCES)[number] | "title" | "alreadyRead">;

/** A document as plain text, in which a blank line ends a paragraph. */
export interface Document {
  id: string | number | null;
  title: string | null;
  date: string | null;
  url: string | null;
  text: string;
  /** `date` in milliseconds since 1970. */
  time?: number;
  /** Whether `text` came out of markup, so that the caller does not have it. */
  extracted: boolean;
  /** The language that the markup declares, which templates often get wrong. */
  declaredLanguage?: string;
}

/** A request that was checked and read: plain documents, in a known language. */
export interface Job extends Options {
  documents: Document[];
  alreadyRead: Document[];
  language: string;
  /** For briefs and digests, which would rather say less than say a thing again. */
  terse?: boolean;
  /** The documents were found to be about the query, so it names their subject and not a detail. */
  isRetrieved?: boolean;
  /** The documents that could not be read. Each keeps its place, empty. */
  errors?: DocumentFailure[];
}

export function countCharacters(documents: Pick<Document, "text">[]): number {
  return documents.reduce((sum, { text }) => sum + text.length, 0);
}

export function tooLarge(field: string, found: number, limit: number, what: string): GistwireError {
  const message = `${field}: the request holds ${found} ${what}; the limit is ${limit}`;
  return new GistwireError("too-large", message, { field });
}
