import type { Document } from "../request/job.ts";

interface Origin {
  title: string | null;
  url: string | null;
  time: number | null;
  earliest?: number | null;
}

/** A text of an article, as the summarizer takes it. */
export function asDocument(text: string, origin?: Origin): Document {
  const { title = null, url = null, time = null, earliest } = origin ?? {};
  const date = isoDate(time);
  return {
    id: null,
    title,
    url,
    date,
    time: earliest ?? time ?? undefined,
    text,
    extracted: false,
  };
}

export function isoDate(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
