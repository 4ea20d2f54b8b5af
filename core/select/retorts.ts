import { type Flaws, leadsIn } from "../clean/flaws.ts";
import { type Analysis, neighbourOf, type Sentence, textOf } from "../text/analysis.ts";

/** In words. */
const LONGEST_RETRACTION = 8;

/** Whether the next line, or the sentence past a heading, takes it back. */
export function isRetracted(analysis: Analysis, flaws: Flaws, sentence: Sentence): boolean {
  const next = neighbourOf(analysis, sentence, 1);
  if (!next) return false;
  if (takesBack(analysis, next)) return true;
  const retort = flaws[next.index] === "heading" ? neighbourOf(analysis, next, 1) : undefined;
  return retort !== undefined && takesBack(analysis, retort);
}

/** Whether it denies the sentence before it, or says that it was only someone's claim. */
export function takesBack(analysis: Analysis, sentence: Sentence): boolean {
  // Above a list, "False" is said of what follows.
  if (leadsIn(analysis, sentence)) return false;
  const { retraction, withdrawal } = analysis.language.rules;
  const text = textOf(sentence);
  const retort = retraction?.exec(text);
  if (!retort) return withdrawal?.test(text) ?? false;
  // "We're kidding, of course, as…" is one however long it goes on.
  return sentence.words <= LONGEST_RETRACTION || text[retort[0].length] === ",";
}
