import type { Flaws } from "../clean/flaws.ts";
import { type Analysis, neighbourOf, type Sentence, textOf } from "../text/analysis.ts";

/** In words. */
const LONGEST_RETRACTION = 8;

/** Whether the writer does not vouch for a sentence, as the heading above it or the sentence after it shows. */
export function isDisowned(analysis: Analysis, flaws: Flaws, sentence: Sentence): boolean {
  const previous = neighbourOf(analysis, sentence, -1);
  const heading = previous && flaws[previous.index] === "heading" && textOf(previous);
  if (heading && analysis.language.rules.claimLabel?.test(heading)) return true;
  const next = neighbourOf(analysis, sentence, 1);
  const retort = next && flaws[next.index] === "heading" ? neighbourOf(analysis, next, 1) : next;
  return retort !== undefined && takesBack(analysis, retort);
}

/** Whether it denies the sentence before it, or says that it was only someone's claim. */
export function takesBack({ language }: Analysis, sentence: Sentence): boolean {
  const { retraction, withdrawal } = language.rules;
  const text = textOf(sentence);
  const retort = retraction?.exec(text);
  if (!retort) return withdrawal?.test(text) ?? false;
  // "We're kidding, of course, as…" is one however long it goes on.
  return sentence.words <= LONGEST_RETRACTION || text[retort[0].length] === ",";
}
