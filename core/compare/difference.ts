import type { Analysis, Sentence } from "../text/analysis.ts";
import { bagOf, termsMissingFrom } from "../text/bags.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";

/** What two reports of one fact may word as they please, and figures, which are compared apart. */
const INCIDENTAL = TRAIT.reporting | TRAIT.weekday | TRAIT.number;

/** One of two sentences, by the content terms that the other has and lacks. */
export interface Side {
  sentence: Sentence;
  /** In the order in which they come. */
  shared: number[];
  own: number[];
  /** The traits of `own`, and how many of them are not incidental. */
  traits: number;
  words: number;
  /** Whether those are all names. An opening capital may be a name's. */
  isOnlyNames: boolean;
}

export function sideOf(
  { bags, terms, tokens }: Analysis,
  sentence: Sentence,
  other: Sentence,
): Side {
  const own = termsMissingFrom(bags, other, sentence);
  const shared: number[] = [];
  for (const term of bagOf(bags, sentence)) if (!own.includes(term)) shared.push(term);
  const opening =
    tokens.marks[sentence.firstToken] & MARK.capital
      ? tokens.terms[sentence.firstToken]
      : undefined;
  let [traits, words, names] = [0, 0, 0];
  for (const term of own) {
    const ofTerm = terms.traits[term];
    traits |= ofTerm;
    if (ofTerm & INCIDENTAL) continue;
    words++;
    if (ofTerm & TRAIT.name || (term === opening && !(ofTerm & TRAIT.commonWord))) names++;
  }
  return { sentence, shared, own, traits, words, isOnlyNames: words > 0 && names === words };
}
