import type { Flaws } from "../clean/flaws.ts";
import { type Analysis, neighbourOf, type Sentence, textOf } from "../text/analysis.ts";

/** In words. */
const LONGEST_RETRACTION = 8;
/** In sentences. */
const LONGEST_CLAIM = 3;

/** Whether its paragraph stands under a heading such as "Myth 2", which no summary has. */
export function isLabelledClaim(analysis: Analysis, flaws: Flaws, sentence: Sentence): boolean {
  let first = sentence.index;
  while (
    !analysis.sentences[first].opensParagraph &&
    sentence.index - first < LONGEST_CLAIM &&
    first > 0
  )
    first--;
  const heading = neighbourOf(analysis, analysis.sentences[first], -1);
  if (!heading || flaws[heading.index] !== "heading") return false;
  return analysis.language.rules.claimLabel?.test(textOf(heading)) ?? false;
}

/** Whether the next sentence, past any heading, takes it back. */
export function isRetracted(analysis: Analysis, flaws: Flaws, sentence: Sentence): boolean {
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
