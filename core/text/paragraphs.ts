import {
  ALPHANUMERIC,
  DIGIT,
  isAt,
  LOWER,
  SPACE,
  skip,
  skipBack,
  UNSPACED,
  VISIBLE,
} from "./characters.ts";
import { markerAt } from "./markers.ts";

/** A stretch of a text, in UTF-16 units, with no white space at either end. */
export interface Range {
  start: number;
  end: number;
}

/** No editor wraps wider or narrower than this, in columns. */
const WIDEST_WRAP = 160;
const NARROWEST_WRAP = 28;
/** Proportional fonts leave a ragged edge: a line this near the longest one counts as full. */
const FULL_LINE = 0.75;

const COMMA = /[,，、]/;
/** A number with which no list begins. */
const LATER_NUMBER = /[2-9]|\d\d/;
/** The marker of a list's first item, as (bullet)(number or letter)(punctuation). */
const FIRST_MARKER = /([•⁃◦▪●‣] ?)?(\d{1,2}|a)(\.\)|[.)]) /y;

/** Splits a text at blank lines, and at single line breaks that are not hard wraps. */
export function splitParagraphs(text: string): Range[] {
  const paragraphs: Range[] = [];
  const newline = text.includes("\n") ? "\n" : "\r";
  let block: Range[] = [];
  for (let from = 0; from <= text.length; ) {
    const found = text.indexOf(newline, from);
    const to = found < 0 ? text.length : found;
    const start = skip(text, from, to, SPACE);
    if (start < to) block.push({ start, end: skipBack(text, start, to, SPACE) });
    if ((start === to || found < 0) && block.length > 0) {
      for (const paragraph of unwrap(text, block)) paragraphs.push(paragraph);
      block = [];
    }
    from = to + 1;
  }
  return withItemsApart(text, paragraphs);
}

/** Joins those of a block's lines that a hard wrap broke apart. */
function unwrap(text: string, lines: Range[]): Range[] {
  // A wrap falls anywhere, so lines that all end on a Chinese full stop are paragraphs.
  if (lines.length === 1 || lines.every(({ end }) => "。！？”」".includes(text[end - 1]))) {
    return lines;
  }
  const width = lines.reduce((most, { start, end }) => Math.max(most, end - start), 0);
  const paragraphs = [{ ...lines[0] }];
  for (let index = 1; index < lines.length; index++) {
    const line = lines[index];
    const paragraph = paragraphs[paragraphs.length - 1];
    if (
      !isOfList(text, paragraph, line, lines.at(index + 1)) &&
      wraps(text, lines[index - 1], line, width)
    ) {
      paragraph.end = line.end;
    } else paragraphs.push({ ...line });
  }
  return paragraphs;
}

/** Whether a line is an item, or announces a second list right under a first. */
function isOfList(text: string, above: Range, line: Range, below: Range | undefined): boolean {
  const marker = markerAt(text, line.start);
  if (!marker) {
    const announces = ":：".includes(text[line.end - 1]) && !isAt(text, line.start, LOWER);
    return announces && isItem(text, above) && isItem(text, below);
  }
  if (isItem(text, above) || isItem(text, below)) return true;
  // A wrap may fall before a dash or the "13." of "July 13."
  const isUnfinished =
    isAt(text, above.end - 1, ALPHANUMERIC | UNSPACED) || COMMA.test(text[above.end - 1]);
  const word = skip(text, line.start + marker.length, line.end, SPACE);
  return !(
    isUnfinished &&
    (LATER_NUMBER.test(marker) || isAt(text, word, LOWER | DIGIT | UNSPACED))
  );
}

function isItem(text: string, line: Range | undefined): boolean {
  return line !== undefined && markerAt(text, line.start) !== undefined;
}

function wraps(text: string, line: Range, next: Range, width: number): boolean {
  if (isAt(text, next.start, LOWER) || COMMA.test(text[line.end - 1])) return true;
  const unspaced = isAt(text, next.start, UNSPACED) || isAt(text, line.end - 1, UNSPACED);
  const columns = unspaced ? width * 2 : width;
  if (columns > WIDEST_WRAP || columns < NARROWEST_WRAP) return false;
  const nextWord = unspaced ? 1 : skip(text, next.start, next.end, VISIBLE) - next.start;
  return line.end - line.start + 1 + nextWord > width * FULL_LINE;
}

/** The paragraphs, but for a list that was run together ("1) Eggs 2) Milk"), each of its items. */
function withItemsApart(text: string, paragraphs: Range[]): Range[] {
  const parts: Range[] = [];
  for (const [place, paragraph] of paragraphs.entries()) {
    FIRST_MARKER.lastIndex = paragraph.start;
    const marker = FIRST_MARKER.exec(text);
    // In a list that has a line for each item, the "3." of "on 3. May" begins none.
    if (!marker || isItem(text, paragraphs[place - 1]) || isItem(text, paragraphs[place + 1]))
      parts.push(paragraph);
    else for (const item of itemsOf(text, paragraph, marker)) parts.push(item);
  }
  return parts;
}

function itemsOf(text: string, { start, end }: Range, marker: RegExpExecArray): Range[] {
  const [, bullet = "", first, punctuation] = marker;
  const list = text.slice(start, end);
  const items: Range[] = [];
  for (let step = 1, itemStart = start; ; step++) {
    const label = first === "a" ? String.fromCharCode(0x61 + step) : Number(first) + step;
    const found = list.indexOf(` ${bullet}${label}${punctuation} `, itemStart - start);
    if (found < 0) return [...items, { start: itemStart, end }];
    items.push({ start: itemStart, end: skipBack(text, itemStart, start + found, SPACE) });
    itemStart = start + found + 1;
  }
}
