import type { Analysis, Sentence } from "../text/analysis.ts";
import { TRAIT } from "../text/traits.ts";
import { type Form, formOf, without } from "./form.ts";
import { isQuoted, quotationsOf } from "./quoted.ts";

/** What is left of a budget. Either may be infinite. */
export interface Room {
  words: number;
  characters: number;
}

/** The best form within the room that ends at a phrase, with "…". */
export function trailingForm(
  analysis: Analysis,
  sentence: Sentence,
  base: Form,
  room: Room,
): Form | undefined {
  const { tokens, terms } = analysis;
  const quotations = quotationsOf(sentence);
  for (let token = sentence.endToken - 2; token > sentence.firstToken; token--) {
    const end = tokens.ends[token];
    if (terms.traits[tokens.terms[token]] & TRAIT.stop || isQuoted(quotations, end)) continue;
    const ranges = without(sentence.source, base.ranges, end, sentence.end);
    if (ranges.length === 0) break;
    const loss = (sentence.end - end) / (sentence.end - sentence.start);
    const form = formOf(analysis, sentence, ranges, loss, true);
    if (form.words <= room.words && form.text.length <= room.characters) return form;
  }
  return undefined;
}
