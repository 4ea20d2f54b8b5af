import type { Sentence } from "../text/analysis.ts";
import { characterAt, DIGIT, IN_WORD, isAt, QUOTE, UNSPACED } from "../text/characters.ts";
import type { Range } from "../text/paragraphs.ts";
import { opensQuotation } from "../text/quotations.ts";

/** A sentence's outermost quotations, with their marks. One that is left open runs to its end. */
export function quotationsOf({ source, start, end, startsInQuote }: Sentence): Range[] {
  const quotations: Range[] = [];
  let opening = startsInQuote ? start : -1;
  let isSingle = false;
  for (let index = start; index < end; index++) {
    const isDouble = (characterAt(source, index) & QUOTE) !== 0;
    if (!isDouble && !"'‘’`".includes(source[index])) continue;
    if (opening < 0) {
      if (isDouble ? isAt(source, index - 1, DIGIT) : !opensSingle(source, index)) continue;
      opening = index;
      isSingle = !isDouble;
    } else if (
      isSingle ? closesSingle(source, index) : isDouble && !opensQuotation(source, index, true)
    ) {
      quotations.push({ start: opening, end: index + 1 });
      opening = -1;
    }
  }
  if (opening >= 0) quotations.push({ start: opening, end });
  return quotations;
}

/** Whether a cut at `index` would fall inside one of the quotations. */
export function isQuoted(quotations: Range[], index: number): boolean {
  return quotations.some(({ start, end }) => start <= index && index < end);
}

function opensSingle(source: string, index: number): boolean {
  const isFree = source[index] !== "’" && !isAt(source, index - 1, IN_WORD);
  return isFree && isAt(source, index + 1, IN_WORD | UNSPACED);
}

function closesSingle(source: string, index: number): boolean {
  return "'’".includes(source[index]) && !isAt(source, index + 1, IN_WORD);
}
