import type { Document } from "../request/job.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { DAY } from "../time.ts";

/** Reports this many days apart tell of different turns of a story. */
export const TURN_DAYS = 3;

/** Each document's place in time. Undated ones come last, and ties keep the request's order. */
export function chronology(documents: Document[]): number[] {
  const order: number[] = documents.map(() => 0);
  const timeOf = (document: number) => documents[document].time ?? Number.MAX_VALUE;
  const sorted = documents.map((_, document) => document).sort((a, b) => timeOf(a) - timeOf(b));
  sorted.forEach((document, place) => {
    order[document] = place;
  });
  return order;
}

/** How long after the first the second was published; NaN when either has no date. */
export function daysBetween(first: Document, second: Document): number {
  return ((second.time ?? Number.NaN) - (first.time ?? Number.NaN)) / DAY;
}

/** The same, for the reports of two sentences. */
export function daysApart({ documents }: Analysis, first: Sentence, second: Sentence): number {
  return daysBetween(documents[first.document], documents[second.document]);
}

/** Per document: how many days it came before the newest that has one of the sentences; 0 if undated. */
export function agesOf(documents: Document[], sentences: { document: number }[]): number[] {
  let newest = -Infinity;
  for (const { document } of sentences)
    newest = Math.max(newest, documents[document].time ?? newest);
  return documents.map(({ time }) => (time === undefined ? 0 : (newest - time) / DAY));
}
