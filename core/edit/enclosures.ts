import type { Sentence } from "../text/analysis.ts";
import {
  CLOSING,
  characterAt,
  DIGIT,
  IN_WORD,
  isAt,
  OPENING,
  QUOTE,
  UNSPACED,
} from "../text/characters.ts";
import type { Range } from "../text/paragraphs.ts";
import { opensQuotation } from "../text/quotations.ts";

/** A quotation or a bracket, with its marks. No cut falls inside one. */
export interface Enclosure extends Range {
  isQuotation: boolean;
}

const MARK = /["“”„‟«»「」『』＂()[\]（）【】《》]|(?<![\w])['‘’`‹›]|['’‘›](?![a-z])/g;
/** Marks within marks deeper than this are not followed. */
const DEEPEST = 4;
/** A single mark that a later one can close, with none opening in between. */
const LATER_CLOSING = /^(?:(?!\s['‘]).){0,400}?[^s\s]['’](?!\w)/s;

/** The outermost enclosures of a sentence, in order. One that is left open runs to its end. */
export function enclosuresOf({ source, start, end, startsInQuote }: Sentence): Enclosure[] {
  const text = source.slice(start, end);
  const enclosures: Enclosure[] = [];
  /** The kinds of mark that are open, innermost last. */
  const open: string[] = [];
  if (startsInQuote) {
    open.push("double");
    enclosures.push({ start, end, isQuotation: true });
  }
  MARK.lastIndex = 0;
  while (MARK.test(text)) {
    const index = MARK.lastIndex - 1;
    const character = characterAt(text, index);
    const kind =
      character & QUOTE ? "double" : character & (OPENING | CLOSING) ? "bracket" : "single";
    const depth = open.lastIndexOf(kind);
    if (opens(text, index, kind, depth >= 0)) {
      if (open.length === 0)
        enclosures.push({ start: start + index, end, isQuotation: kind !== "bracket" });
      if (open.length < DEEPEST) open.push(kind);
    } else if (depth >= 0 && !(kind === "single" && isApostrophe(text, index))) {
      open.length = depth;
      if (depth === 0) enclosures[enclosures.length - 1].end = start + index + 1;
    }
  }
  return enclosures;
}

export function isQuotationMark(text: string, index: number): boolean {
  return isAt(text, index, QUOTE) || "'‘’`".includes(text[index]);
}

function opens(text: string, index: number, kind: string, isOpen: boolean): boolean {
  if (kind === "bracket") return isAt(text, index, OPENING);
  // After a digit the mark means inches or seconds.
  if (kind === "double")
    return !isAt(text, index - 1, DIGIT) && opensQuotation(text, index, isOpen);
  const isFree = !isOpen && !"’›".includes(text[index]) && !isAt(text, index - 1, IN_WORD);
  return isFree && /^(?!(?:\d\ds?|s)\b)[^\s,.;:'")]/.test(text.slice(index + 1, index + 5));
}

/** "The players' union" may stand inside a quotation in single marks. */
function isApostrophe(text: string, index: number): boolean {
  if (isAt(text, index + 1, IN_WORD) && !isAt(text, index - 1, UNSPACED)) return true;
  return text[index - 1] === "s" && LATER_CLOSING.test(text.slice(index + 1));
}
