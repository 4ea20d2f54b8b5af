import { isAt, LOWER, SPACE, skip, skipBack, UNSPACED, VISIBLE } from "./characters.ts";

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

const BULLET = /[-*•⁃◦▪●‣·] |\d{1,2}[.)] /y;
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
      for (const paragraph of unwrap(text, block)) addWithItems(text, paragraph, paragraphs);
      block = [];
    }
    from = to + 1;
  }
  return paragraphs;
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
    if (wraps(text, lines[index - 1], line, width)) {
      paragraphs[paragraphs.length - 1].end = line.end;
    } else paragraphs.push({ ...line });
  }
  return paragraphs;
}

function wraps(text: string, line: Range, next: Range, width: number): boolean {
  if (isAt(text, next.start, LOWER) || /[,，、]/.test(text[line.end - 1])) return true;
  const unspaced = isAt(text, next.start, UNSPACED) || isAt(text, line.end - 1, UNSPACED);
  const columns = unspaced ? width * 2 : width;
  BULLET.lastIndex = next.start;
  if (columns > WIDEST_WRAP || columns < NARROWEST_WRAP || BULLET.test(text)) return false;
  const nextWord = unspaced ? 1 : skip(text, next.start, next.end, VISIBLE) - next.start;
  return line.end - line.start + 1 + nextWord > width * FULL_LINE;
}

/** Adds a paragraph; or, when it is a list run together ("1) Eggs 2) Milk"), each of its items. */
function addWithItems(text: string, { start, end }: Range, paragraphs: Range[]): void {
  FIRST_MARKER.lastIndex = start;
  const marker = FIRST_MARKER.exec(text);
  let itemStart = start;
  if (marker) {
    const [, bullet = "", first, punctuation] = marker;
    const list = text.slice(start, end);
    for (let step = 1; ; step++) {
      const label = first === "a" ? String.fromCharCode(0x61 + step) : Number(first) + step;
      const found = list.indexOf(` ${bullet}${label}${punctuation} `, itemStart - start);
      if (found < 0) break;
      paragraphs.push({ start: itemStart, end: skipBack(text, itemStart, start + found, SPACE) });
      itemStart = start + found + 1;
    }
  }
  paragraphs.push({ start: itemStart, end });
}
