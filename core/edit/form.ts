import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { SPACE, skip, skipBack } from "../text/characters.ts";
import type { Range } from "../text/paragraphs.ts";
import { tidy } from "../text/tidy.ts";
import { isQuoted, quotationsOf } from "./quoted.ts";
import { countWords, ELLIPSIS, wordingOf } from "./wording.ts";

/** One way to put a sentence in a summary. Every word of it is the source's. */
export interface Form {
  /** Stretches of the sentence's document, in the order in which they are read. */
  ranges: Range[];
  /** On one line, with its capital and its closing mark. */
  text: string;
  /** As a budget counts them. */
  words: number;
  /** From 0 to 1: how much a reader would miss what was cut, the risk of a bad cut included. */
  loss: number;
}

export function wholeForm(_analysis: Analysis, sentence: Sentence): Form {
  const { start, end, words } = sentence;
  return { ranges: [{ start, end }], text: tidy(textOf(sentence)), words, loss: 0 };
}

/** The form that some ranges make. One that `trails` ends in "…". */
export function formOf(
  { language }: Analysis,
  sentence: Sentence,
  ranges: Range[],
  loss: number,
  trails = false,
): Form {
  const text = wordingOf(sentence, ranges, trails);
  return { ranges, text, words: countWords(text, language), loss };
}

/**
 * Puts `by`, such as a full name from an earlier sentence, in the place of `range`. The form stays
 * as it is when the range was cut, or is part of a quotation.
 */
export function withReplacement(
  analysis: Analysis,
  sentence: Sentence,
  form: Form,
  range: Range,
  by: Range,
): Form {
  const place = form.ranges.findIndex(({ start, end }) => start <= range.start && range.end <= end);
  if (place < 0 || isQuoted(quotationsOf(sentence), range.start)) return form;
  const { start, end } = form.ranges[place];
  const before = trimmed(sentence.source, start, range.start);
  const after = trimmed(sentence.source, range.end, end);
  const ranges = form.ranges.toSpliced(place, 1, ...before, by, ...after);
  return formOf(analysis, sentence, ranges, form.loss, form.text.endsWith(ELLIPSIS));
}

/** What is left of some ranges without the stretch from `start` to `end`. */
export function without(source: string, ranges: Range[], start: number, end: number): Range[] {
  const left: Range[] = [];
  for (const range of ranges) {
    if (range.end <= start || range.start >= end) left.push(range);
    else left.push(...trimmed(source, range.start, start), ...trimmed(source, end, range.end));
  }
  return left;
}

/** A stretch without the white space at its ends, as a list of one range or of none. */
function trimmed(source: string, from: number, to: number): Range[] {
  const start = skip(source, from, to, SPACE);
  const end = skipBack(source, start, to, SPACE);
  return start < end ? [{ start, end }] : [];
}
