import type { Analysis, Sentence } from "../text/analysis.ts";
import { type Form, formOf, without } from "./form.ts";
import { isQuoted, quotationsOf } from "./quoted.ts";

/** The complete forms that are shorter than `base` and safe to print, longest first. */
export function shorterForms(analysis: Analysis, sentence: Sentence, base: Form): Form[] {
  const { source, start, end } = sentence;
  const age = /(?<=\p{Ll}), \d\d,(?= \p{Ll})/u.exec(source.slice(start, end));
  if (!age || isQuoted(quotationsOf(sentence), start + age.index)) return [];
  const ranges = without(source, base.ranges, start + age.index, start + age.index + age[0].length);
  return [formOf(analysis, sentence, ranges, base.loss + 0.02)];
}
