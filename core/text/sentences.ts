import {
  CLOSING,
  characterAt,
  isAt,
  OPENING,
  OPENINGS,
  QUOTE,
  QUOTES,
  SPACE,
  skip,
  TERMINAL,
  TERMINALS,
} from "./characters.ts";
import { type Language, languageOf } from "./language.ts";
import { LANGUAGE_RULES } from "./languages/index.ts";
import { type Range, splitParagraphs } from "./paragraphs.ts";
import { opensQuotation } from "./quotations.ts";
import { endsSentence } from "./sentence-end.ts";
import { endsThaiSentence, THAI_SPACE } from "./thai.ts";

/** A bracketed aside up to this long, in characters, stays within its sentence. */
const LONGEST_ASIDE = 150;
/** A pattern skips to the next mark faster than a loop over the characters. */
const MARKS = new RegExp(anyOf(TERMINALS + QUOTES + OPENINGS), "g");
const MARKS_AND_SEMICOLON = new RegExp(`;|${MARKS.source}`, "g");
/** Keyboards that lack the danda, the full stop of Indian scripts, have a bar that looks like it. */
const MARKS_AND_BAR = new RegExp(`\\|(?<=[\\u0900-\\u0b7f] ?\\|)|${MARKS.source}`, "g");
const MARKS_BY_LANGUAGE = new Map([
  [LANGUAGE_RULES.bn, MARKS_AND_BAR],
  [LANGUAGE_RULES.hi, MARKS_AND_BAR],
  [LANGUAGE_RULES.th, new RegExp(`${THAI_SPACE}|${MARKS.source}`, "g")],
]);
/** A Japanese particle after a quotation makes it, however many sentences it has, part of one. */
const EMBEDDED_QUOTATION = /「[^「」]{1,400}」(?=[とっのをがはにも]|など|で[あはも])/y;
const FOOTNOTES = /(?:\[\d{1,3}\])+/y;

/**
 * The sentences of a text, in time proportional to its length.
 *
 * @example
 * splitSentences("Dr. Orm left. Nobody followed.", "en"); // [{start: 0, end: 13}, {start: 14, end: 30}]
 */
export function splitSentences(text: string, languageCode: string): Range[] {
  const language = languageOf(languageCode);
  return splitParagraphs(text).flatMap((paragraph) => splitParagraph(text, paragraph, language));
}

export function splitParagraph(text: string, paragraph: Range, language: Language): Range[] {
  const { end } = paragraph;
  const sentences: Range[] = [];
  const marks = language.rules.semicolonAsks
    ? MARKS_AND_SEMICOLON
    : (MARKS_BY_LANGUAGE.get(language.rules) ?? MARKS);
  let start = paragraph.start;
  let quoted = false;
  // The slice keeps a search from running on into later paragraphs.
  const upToEnd = text.slice(0, end);
  for (let index = start; index < end; index++) {
    marks.lastIndex = index;
    if (!marks.test(upToEnd)) break;
    index = marks.lastIndex - 1;
    const character = characterAt(text, index);
    if (text[index] === "「" && matchesAt(EMBEDDED_QUOTATION, upToEnd, index)) {
      index = EMBEDDED_QUOTATION.lastIndex - 1;
    } else if (character & QUOTE) quoted = opensQuotation(text, index, quoted);
    else if (character & OPENING) index = endOfAside(text, index, end);
    else if (character & SPACE) {
      if (quoted || !endsThaiSentence(text, start, index, end)) continue;
      sentences.push({ start, end: index });
      start = index + 1;
    } else {
      const marksEnd = skipTerminals(text, index, end);
      const stop = skipClosers(text, marksEnd, end, quoted);
      const next = skip(text, stop, end, SPACE);
      if (next === end) break;
      if (endsSentence({ text, start, mark: index, marksEnd, stop, next, end }, language)) {
        sentences.push({ start, end: stop });
        start = next;
      }
      // The closers are read again by the loop, which keeps `quoted` right.
      index = marksEnd - 1;
    }
  }
  sentences.push({ start, end });
  return sentences;
}

/**
 * A pattern for any of some characters. V8 tests a class of more than 16 ranges by a call for each
 * character, which is six times slower once a text holds a curly quotation mark.
 */
function anyOf(characters: string): string {
  const classes =
    [...characters]
      .sort()
      .join("")
      .match(/.{1,16}/g) ?? [];
  return classes.map((members) => `[${members}]`).join("|");
}

function matchesAt(sticky: RegExp, text: string, index: number): boolean {
  sticky.lastIndex = index;
  return sticky.test(text);
}

/** Where to go on from an opening bracket: just inside its end when it closes soon. */
function endOfAside(text: string, opening: number, end: number): number {
  const limit = Math.min(end, opening + LONGEST_ASIDE);
  for (let index = opening + 1; index < limit; index++) {
    const character = characterAt(text, index);
    if (character & OPENING) break;
    if (character & CLOSING) return text[index - 1] === "." ? index - 2 : index;
  }
  return opening;
}

/** Past "?!", "..." and ". . ." */
function skipTerminals(text: string, mark: number, end: number): number {
  let index = skip(text, mark + 1, end, TERMINAL);
  while (index + 1 < end && text[index] === " " && text[index + 1] === ".") index += 2;
  return index;
}

/** Past the quotation marks, brackets and footnote numbers that belong to the sentence. */
function skipClosers(text: string, from: number, end: number, quoted: boolean): number {
  let index = from;
  let open = quoted;
  while (index < end) {
    // French puts a space before its closing mark.
    const mark = open && isAt(text, index, SPACE) && text[index + 1] === "»" ? index + 1 : index;
    if (isAt(text, mark, QUOTE) && !opensQuotation(text, mark, open)) open = false;
    else if (!isAt(text, mark, CLOSING) && !"'’‘‹›".includes(text[mark])) break;
    index = mark + 1;
  }
  const hasFootnotes = text[index] === "[" && matchesAt(FOOTNOTES, text, index);
  return Math.min(end, hasFootnotes ? FOOTNOTES.lastIndex : index);
}
