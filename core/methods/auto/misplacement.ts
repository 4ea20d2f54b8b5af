import { NO_NAME } from "../../clean/roles.ts";
import { type Analysis, textOf } from "../../text/analysis.ts";
import { MARK } from "../../text/tokens.ts";
import { TRAIT } from "../../text/traits.ts";
import type { Encounter } from "./understanding.ts";

/** In characters. */
const LONGEST_SETTING = 60;

/** Whether a sentence would read well without the one before it, but of the wrong place or subject. */
export function isMisplaced(analysis: Analysis, encounter: Encounter): boolean {
  return sharesSetting(analysis, encounter) || sharesSubject(analysis, encounter);
}

/** After "In Eldwick, a stranger won.", the next sentence's "Orm got three votes" is true only there. */
function sharesSetting({ language }: Analysis, { previous, sentence }: Encounter): boolean {
  const { setting } = language.rules;
  const before = textOf(previous);
  const match = setting?.exec(before.slice(0, LONGEST_SETTING));
  if (match?.index !== 0 || before[match[0].length] !== ",") return false;
  return !(sentence.traits & (TRAIT.weekday | TRAIT.calendar) || setting?.test(textOf(sentence)));
}

/** "The company" would pass for one that the summary has named. */
function sharesSubject({ language, tokens, terms }: Analysis, encounter: Encounter): boolean {
  const { previous, sentence, acquaintance } = encounter;
  if (!language.rules.alias?.test(textOf(sentence))) return false;
  const { firstToken, endToken } = previous;
  return tokens.terms.subarray(firstToken, endToken).some((term, place) => {
    const traits = terms.traits[term];
    // A firm's name is often a common word, which only its capital sets apart, or at the start nothing.
    const hasCapital = tokens.marks[firstToken + place] & MARK.capital;
    const isName = traits & TRAIT.name || (hasCapital && !(traits & NO_NAME));
    return isName && !acquaintance.holds(term);
  });
}
