import type { Sentence } from "../text/analysis.ts";
import { ALPHANUMERIC, IN_WORD, isAt, SPACE, UNSPACED, UPPER } from "../text/characters.ts";
import type { Language } from "../text/language.ts";
import type { Range } from "../text/paragraphs.ts";
import { spaceAfter, tidy } from "../text/tidy.ts";

export const ELLIPSIS = "…";
/** As the scanner counts a run of Chinese in a language that does not say otherwise. */
const CHARACTERS_PER_WORD = 1.5;

/** Ranges of a sentence's document as one sentence, with a capital and a closing mark. */
export function wordingOf({ source, start, end }: Sentence, ranges: Range[], trails: boolean) {
  let text = "";
  let previous: Range | undefined;
  for (const range of ranges) {
    if (previous && !touch(source, previous.end, range.start)) text += spaceAfter(text);
    text += tidy(source.slice(range.start, range.end));
    previous = range;
  }
  // A name such as "iPhone" keeps its small letter.
  if (ranges[0].start !== start && !isAt(text, 1, UPPER)) {
    text = text[0].toUpperCase() + text.slice(1);
  }
  if (previous?.end === end) return text;
  if (trails) return text + ELLIPSIS;
  return text.endsWith(".") ? text : text + (spaceAfter(text) ? "." : "。");
}

/** Whether punctuation on either side of a join clings to the other side: "(Smith", "Smith's". */
function touch(source: string, end: number, start: number): boolean {
  const clingsForward = !isAt(source, end - 1, IN_WORD) && isAt(source, end, ALPHANUMERIC);
  const clingsBack = !isAt(source, start, IN_WORD) && !isAt(source, start - 1, SPACE);
  return clingsForward || clingsBack || isAt(source, start, UNSPACED);
}

/** The words of a tidy text. Scripts without spaces are counted by their characters. */
export function countWords(text: string, { rules }: Language): number {
  let spaces = 0;
  let unspaced = 0;
  let others = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === " ") spaces++;
    else if (isAt(text, index, UNSPACED)) unspaced++;
    else if (isAt(text, index, ALPHANUMERIC) && !isAt(text, index - 1, IN_WORD)) others++;
  }
  if (unspaced === 0) return spaces + 1;
  const perWord = rules.charactersPerWord ?? CHARACTERS_PER_WORD;
  return Math.max(spaces + 1, others + Math.ceil(unspaced / perWord));
}
