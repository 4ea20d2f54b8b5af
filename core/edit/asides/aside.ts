import { type Span, setOf, widthOf } from "../spans.ts";
import type { Cut } from "../wording.ts";
import type { Word } from "../words.ts";

/** Words that a sentence is whole and true without. */
export interface Aside extends Span {
  /** What its characters are worth to a reader, where those of the main clause are worth 1. */
  worth: number;
  /** What must stand in its place. */
  mark: "" | ",";
}

export const WORTH = {
  tag: 0.1,
  day: 0.2,
  bracket: 0.3,
  clause: 0.5,
  opening: 0.3,
  description: 0.8,
};

export const OPENS_SUBJECT = setOf(
  "determiner name number noun plural adjective possessive eithers",
);

export function cutOf(words: Word[], { first, end, mark }: Aside): Cut {
  return { start: first > 0 ? words[first - 1].end : words[0].start, end: words[end].start, mark };
}

/** The share of a sentence's worth that goes with an aside. */
export function lossOf(words: Word[], { first, end, worth }: Aside): number {
  return (worth * widthOf(words, first, end)) / widthOf(words, 0, words.length);
}
