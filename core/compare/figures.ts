import type { Analysis, Sentence } from "../text/analysis.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import type { Side } from "./difference.ts";
import { YEAR } from "./statement.ts";

const CASUALTIES = TRAIT.deaths | TRAIT.injuries;
/** How far from its number a word for casualties may stand, in tokens. */
const CASUALTY_REACH = 8;

/** Whether the sentence may count the dead or the injured, which reports word in many ways. */
export function mayGiveToll({ traits }: Sentence): boolean {
  return (traits & TRAIT.number) !== 0 && (traits & CASUALTIES) !== 0;
}

/** Whether each has a figure that the other lacks, for one and the same thing. */
export function countSameThing(analysis: Analysis, one: Side, other: Side): boolean {
  if (!(one.traits & other.traits & TRAIT.number)) return false;
  const counted = quantitiesOf(analysis, one);
  return quantitiesOf(analysis, other).some((quantity) => counted.includes(quantity));
}

/**
 * What the sentence's own figures count: the next term or, for the
 * dead and the injured, their trait negated. One that names a year tells of another time.
 */
function quantitiesOf(analysis: Analysis, { sentence, own }: Side): number[] {
  const { tokens, terms } = analysis;
  const quantities: number[] = [];
  for (let token = sentence.firstToken; token < sentence.endToken; token++) {
    const term = tokens.terms[token];
    if (!(terms.traits[term] & TRAIT.number) || !own.includes(term)) continue;
    if (YEAR.test(sentence.source.slice(tokens.starts[token], tokens.ends[token]))) return [];
    const next = tokens.terms[token + 1];
    const isBound = token + 1 < sentence.endToken && !(tokens.marks[token + 1] & MARK.afterBreak);
    // "59-year-old" and "3 May" count nothing.
    if (
      isBound &&
      (sentence.source[tokens.ends[token]] === "-" || terms.traits[next] & TRAIT.calendar)
    )
      continue;
    const casualty = mayGiveToll(sentence) ? casualtyNear(analysis, sentence, token) : 0;
    if (casualty) quantities.push(-casualty);
    else if (isBound && !(terms.traits[next] & TRAIT.stop)) quantities.push(next);
  }
  return quantities;
}

/** The trait of the nearest word for casualties in the number's own clause. */
function casualtyNear({ tokens, terms }: Analysis, sentence: Sentence, token: number): number {
  let nearest = { distance: CASUALTY_REACH, trait: 0 };
  for (const step of [1, -1]) {
    for (let distance = 1; distance <= nearest.distance; distance++) {
      const other = token + step * distance;
      if (other < sentence.firstToken || other >= sentence.endToken) break;
      if (tokens.marks[Math.max(other, other - step)] & MARK.afterBreak) break;
      const trait = terms.traits[tokens.terms[other]] & CASUALTIES;
      if (trait) nearest = { distance: distance - 1, trait };
    }
  }
  return nearest.trait;
}
