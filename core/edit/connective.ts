import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { type Form, formOf } from "./form.ts";

const CONNECTIVE =
  /^(?:(?:But|And|Yet),?|(?:However|Meanwhile|Moreover|Furthermore|Additionally|Nevertheless|Nonetheless|Still|Indeed|Also|Separately|In addition|In fact),)\s+/;

/** The sentence without a leading "But" or "However,", when it has one. */
export function withoutConnective(analysis: Analysis, sentence: Sentence): Form | undefined {
  const match = sentence.startsInQuote ? null : CONNECTIVE.exec(textOf(sentence));
  if (!match) return undefined;
  const rest = { start: sentence.start + match[0].length, end: sentence.end };
  return formOf(analysis, sentence, [rest], 0);
}
