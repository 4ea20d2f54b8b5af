import type { Article } from "../archive.ts";
import type { BriefDocument } from "../result.ts";
import type { Story } from "./result.ts";

/** Where a digest's stories come from: the database, or articles that were just read. */
export interface Desk {
  /** The stories that may have news for the reader, in any order. */
  stories: Coverage[];
  /** Those on a topic. They need not be among `stories`. */
  storiesAbout(topic: string): Promise<Coverage[]>;
  /** Texts by `row`; one that has just expired is missing. */
  load(readings: Reading[]): Promise<Map<number, Text>>;
  /** The cursor of a reader who was shown these. */
  cursorAfter(shown: Story[]): string;
  /** How much is read of each story. */
  depth: { articles: number; characters: number };
}

export type Text = Pick<Article, "text" | "known">;

/** The articles on one story. */
export interface Coverage {
  id: string;
  listings: Listing[];
  /** Whether the reader knows the story. */
  continuing: boolean;
  /** What the reader knows of it from articles that may no longer be listed. */
  told?: string;
}

/** What is needed to rank and choose an article, without its text. */
export interface Listing extends Pick<BriefDocument, "id" | "source" | "title" | "url"> {
  row: number;
  feed: string;
  time: number | null;
  /** Set when its date could not be believed: the time at which it is taken to have been written. */
  earliest?: number | null;
  /** Copies of one wire story most likely share one of these numbers. */
  wording: number[];
  /** Whether its text is no more than its headline. */
  bare: boolean;
  /** Whether it came, or was edited, after the reader last looked. */
  fresh: boolean;
}

/** The articles to read for a story: those to quote, best first, and those that the reader knows. */
export interface Reading {
  coverage: Coverage;
  quoted: Listing[];
  background: Listing[];
}
