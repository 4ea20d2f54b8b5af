import type { Analysis, Sentence } from "../text/analysis.ts";
import { bagOf } from "../text/bags.ts";
import { LONGEST_DATELINE } from "../text/datelines.ts";
import { TRAIT } from "../text/traits.ts";
import { foldWord } from "../text/words.ts";
import { figuresOf } from "./figures.ts";

// The small differences that make a new fact of a sentence that is otherwise like another.

const FIXES_A_TIME = TRAIT.weekday | TRAIT.calendar;

/** Whether one of the `unread` terms is a name, other than the place in the dateline that was read. */
export function bringsName(
  { tokens, terms }: Analysis,
  sentence: Sentence,
  read: Sentence,
  unread: number[],
): boolean {
  return unread.some((term) => {
    if (!(terms.traits[term] & TRAIT.name)) return false;
    const token = tokens.terms.indexOf(term, sentence.firstToken);
    const name = foldWord(sentence.source, tokens.starts[token], tokens.ends[token]);
    const top = read.source.slice(0, LONGEST_DATELINE);
    return !top.split(/\P{L}+/u).some((word) => foldWord(word) === name);
  });
}

/** Whether the first sentence says "not" of something that the second affirms. */
export function denies(
  { tokens, terms, bags }: Analysis,
  first: Sentence,
  second: Sentence,
): boolean {
  if (!(first.traits & TRAIT.negation) || second.traits & TRAIT.negation) return false;
  const words = tokens.terms.subarray(first.firstToken, first.endToken);
  const negation = words.findIndex((term) => (terms.traits[term] & TRAIT.negation) !== 0);
  const denied = words.subarray(negation + 1).filter((term) => !(terms.traits[term] & TRAIT.stop));
  // German ends a clause with its "nicht".
  return (
    denied.length === 0 || denied.slice(0, 2).some((term) => bagOf(bags, second).includes(term))
  );
}

export function valuesOf(analysis: Analysis, sentence: Sentence): number[] {
  return figuresOf(analysis, sentence).map(({ value }) => value);
}

/** Whether one figure or day stands where the other sentence has another. */
export function swapsFact({ terms }: Analysis, added: number[], dropped: number[]): boolean {
  const has = (list: number[], trait: number) => list.some((term) => terms.traits[term] & trait);
  return [TRAIT.number, FIXES_A_TIME].some((trait) => has(added, trait) && has(dropped, trait));
}
