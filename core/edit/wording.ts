import type { Sentence } from "../text/analysis.ts";
import { ALPHANUMERIC, IN_WORD, isAt, UNSPACED, UPPER } from "../text/characters.ts";
import type { Language } from "../text/language.ts";
import type { Range } from "../text/paragraphs.ts";
import { spaceAfter, tidy } from "../text/tidy.ts";

/** A stretch of a sentence that is taken out. It reaches from the word before it to the word after. */
export interface Cut extends Range {
  /** The punctuation that stands in its place. */
  mark: "" | "," | ";" | ":" | "." | "…" | "…,";
  /** The words that stand in its place, when it is a replacement. It then spans only the words replaced. */
  by?: Range;
}

/** As the scanner counts a run of Chinese in a language that does not say otherwise. */
const CHARACTERS_PER_WORD = 1.5;
const MAY_BE_UNSPACED = /[\u0e00-\u17ff\u3000-\uffff]/;
/** American style puts a comma inside the closing quotation mark. */
const COMMA_IN_QUOTATION = /,(['’]?["”'’])$/;
const WIDE_MARKS: Record<string, string> = { ",": "，", ";": "；", ":": "：", ".": "。" };
/** These are no titles, so before a name they have a capital only from opening a sentence. */
const DESCRIPTION = /^(?:Former|Ex(?=-)|Retired|Outgoing|Incoming|Actor|Actress|Singer|Lawyer)\b/;
const CLOSED = /[.!?]['’"”]?$/;

/** The text of a sentence after some cuts, which are in order. */
export function wordingOf({ source, start, end }: Sentence, cuts: Cut[]): string {
  let text = "";
  let from = start;
  for (const cut of cuts) {
    if (cut.start > from) text += source.slice(from, cut.start);
    if (cut.by) text += inMidSentence(source.slice(cut.by.start, cut.by.end));
    else if (text !== "") text = withMark(text, cut.mark, cut.end < end);
    from = cut.end;
  }
  text = tidy(text + source.slice(from, end));
  // A name such as "iPhone" keeps its small letter.
  if (cuts[0]?.start !== start || isAt(text, 1, UPPER)) return text;
  return text.replace(/[\p{L}\p{N}]/u, (first) => first.toUpperCase());
}

function inMidSentence(name: string): string {
  return name.replace(DESCRIPTION, (word) => word.toLowerCase());
}

function withMark(text: string, mark: Cut["mark"], goesOn: boolean): string {
  const ending = text.slice(-3);
  const isWide = spaceAfter(ending) === "";
  const space = goesOn && !isWide ? " " : "";
  if (COMMA_IN_QUOTATION.test(ending)) {
    const bare = text.replace(COMMA_IN_QUOTATION, "$1");
    const goesInside = mark === "," || (mark === "." && !CLOSED.test(bare.slice(-3)));
    return goesInside
      ? text.replace(COMMA_IN_QUOTATION, `${mark}$1`) + space
      : withMark(bare, mark, goesOn);
  }
  if (mark === "." && CLOSED.test(ending)) return text + space;
  return text + (isWide ? mark.replace(/[,;:.]/, (narrow) => WIDE_MARKS[narrow]) : mark) + space;
}

/** The words of a tidy text. Scripts without spaces are counted by their characters. */
export function countWords(text: string, { rules }: Language): number {
  let spaces = 0;
  for (let index = text.indexOf(" "); index >= 0; index = text.indexOf(" ", index + 1)) spaces++;
  if (!MAY_BE_UNSPACED.test(text)) return spaces + 1;
  let unspaced = 0;
  let others = 0;
  for (let index = 0; index < text.length; index++) {
    if (isAt(text, index, UNSPACED)) unspaced++;
    else if (isAt(text, index, ALPHANUMERIC) && !isAt(text, index - 1, IN_WORD)) others++;
  }
  if (unspaced === 0) return spaces + 1;
  const perWord = rules.charactersPerWord ?? CHARACTERS_PER_WORD;
  return Math.max(spaces + 1, others + Math.ceil(unspaced / perWord));
}
