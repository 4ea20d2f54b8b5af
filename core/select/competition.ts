import { sideOf } from "../compare/difference.ts";
import { isMoved, relate, strongest } from "../compare/relation.ts";
import { headlineShare } from "../score/headline.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { TRAIT } from "../text/traits.ts";

/**
 * Whether a sentence is on the same fact as one that a summary holds, so that the two compete for
 * one place. When nothing else is left (`lenient`), one that may state another fact does not.
 */
export function competes(
  analysis: Analysis,
  sentence: Sentence,
  held: Sentence,
  lenient: boolean,
): boolean {
  const relation = strongest(relate(analysis, sentence, held), relate(analysis, held, sentence));
  if (relation === "repeat") return true;
  if (relation === "amendment" || relation === "unrelated") return false;
  const side = sideOf(analysis, sentence, held);
  const swaps = side.own.length > 0 && sideOf(analysis, held, sentence).own.length > 0;
  // A writer who says two like things means both; two reports mostly mean the same.
  if (sentence.document === held.document) {
    if (sentence.leadIn && held.leadIn && isMoved(sentence, held)) return false;
    const denies = (sentence.traits ^ held.traits) & TRAIT.negation;
    // "The court issued a ruling. It ruled the ban unlawful." The headline says which words matter.
    const addsHeadline = headlineShare(analysis, sentence, (term) => side.own.includes(term)) > 0;
    return relation === "alike" ? !(lenient || addsHeadline) : !(denies || swaps);
  }
  const bringsFact =
    relation === "alike"
      ? side.traits & TRAIT.number
      : side.words > 0 || side.traits & TRAIT.weekday;
  return !(lenient && swaps && bringsFact);
}
