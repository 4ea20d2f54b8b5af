import type { Lookup } from "./lookup.ts";

/** Where a brief's articles come from: the database, or feeds that were just read. */
export interface Archive {
  /** The articles that match in one way, and a cursor that is past those that match in either. */
  search(lookup: Lookup, way: "strict" | "loose"): Promise<{ matches: Match[]; cursor: string }>;
  /**
   * The articles of these matches, by their `row`; one that has just expired is missing.
   * Text past `characters` will not be used, and may be left out.
   */
  load(matches: Match[], characters: number): Promise<Map<number, Article>>;
}

/** What is needed to choose an article, without its text. */
export interface Match {
  row: number;
  /** Orders articles as they came in. An edit leaves it as it is. */
  arrival: number;
  /** When it was published, in milliseconds since 1970. */
  time: number;
  /** BM25: positive, and higher is better. */
  relevance: number;
  /** Most likely the same for copies of one wire story. */
  signature: number;
  /** Whether it came, or was edited, after the reader last looked. */
  fresh: boolean;
  /** Whether the reader has seen some version of it. */
  familiar: boolean;
}

export interface Article {
  /** The address of its feed, and its key there. */
  feed: string;
  key: string;
  /** The name of its feed. */
  source: string | null;
  title: string | null;
  url: string | null;
  time: number | null;
  /** When its feed gave a date too far ahead to believe: the earliest it can have been published. */
  earliest: number | null;
  text: string;
  /** Of an edited article: what it said when the reader last looked. */
  known: string | null;
}

/** A word in the headline counts as this many in the text. */
export const TITLE_WEIGHT = 5;

/** How much of an article is kept: about 5,000 words. */
export const ARTICLE_CHARACTERS = 30_000;
