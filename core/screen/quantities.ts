import type { Analysis, Sentence } from "../text/analysis.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import type { Figure } from "./figures.ts";

export const CASUALTIES = TRAIT.deaths | TRAIT.injuries;
/** What follows an age or a share: "59-year-old", "70%", "70 percent". */
const NOT_PEOPLE = /^(-y| ?%| per ?c)/;
/** How far from a number a word for casualties may stand, in tokens. */
const CASUALTY_REACH = 9;

/** What a figure counts: a neighbouring term or, for the dead and the injured, their trait negated. */
export function quantitiesOf(analysis: Analysis, { sentence, token }: Figure): number[] {
  const { tokens, terms } = analysis;
  const { source, traits } = sentence;
  const end = tokens.ends[token];
  const isClock = source[end] === ":" || source[tokens.starts[token] - 1] === ":";
  const followsName =
    !(tokens.marks[token] & MARK.afterBreak) && terms.traits[tokens.terms[token - 1]] & TRAIT.name;
  // "Flight 447" counts nothing.
  if (isClock || (followsName && !(terms.traits[tokens.terms[token + 1]] & TRAIT.commonWord))) {
    return [];
  }
  const countsPeople = traits & CASUALTIES && !NOT_PEOPLE.test(source.slice(end, end + 6));
  const casualty = countsPeople ? casualtyNear(analysis, sentence, token) : 0;
  if (casualty) return [-casualty];
  let [before, after] = [token - 1, token + 1];
  while (before >= sentence.firstToken && terms.traits[tokens.terms[before]] & TRAIT.stop) before--;
  while (after < sentence.endToken && terms.traits[tokens.terms[after]] & TRAIT.stop) after++;
  const quantities = before < sentence.firstToken ? [] : [tokens.terms[before]];
  if (after < sentence.endToken) quantities.push(tokens.terms[after]);
  return quantities;
}

/** The trait of the nearest word for casualties that no other number stands closer to. */
function casualtyNear({ tokens, terms }: Analysis, sentence: Sentence, token: number): number {
  let nearest = { distance: CASUALTY_REACH, trait: 0 };
  for (const step of [1, -1]) {
    for (let distance = 1; distance <= nearest.distance; distance++) {
      const other = token + step * distance;
      if (other < sentence.firstToken || other >= sentence.endToken) break;
      const traits = terms.traits[tokens.terms[other]];
      const crossesComma = tokens.marks[step > 0 ? other : other + 1] & MARK.afterBreak;
      if (crossesComma || (traits & TRAIT.number && distance > 2)) break;
      if (traits & CASUALTIES) nearest = { distance: distance - 1, trait: traits & CASUALTIES };
    }
  }
  return nearest.trait;
}
