import type { Analysis, Sentence } from "../text/analysis.ts";
import { termsMissingFrom } from "../text/bags.ts";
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

export function sideOf(analysis: Analysis, sentence: Sentence, other: Sentence): Side {
  const { bags, terms, tokens } = analysis;
  const own = termsMissingFrom(bags, other, sentence);
  const shared: number[] = [];
  for (let entry = sentence.firstEntry, next = 0; entry < sentence.endEntry; entry++) {
    if (bags.terms[entry] === own[next]) next++;
    else shared.push(bags.terms[entry]);
  }
  const opening =
    tokens.marks[sentence.firstToken] & MARK.capital
      ? tokens.terms[sentence.firstToken]
      : undefined;
  let [traits, words, names] = [0, 0, 0];
  for (const term of own) {
    const ofTerm = terms.traits[term];
    traits |= ofTerm;
    if (ofTerm & INCIDENTAL && !(ofTerm & TRAIT.number && isLabel(analysis, sentence, term)))
      continue;
    words++;
    if (ofTerm & TRAIT.name || (term === opening && !(ofTerm & TRAIT.commonWord))) names++;
  }
  return { sentence, shared, own, traits, words, isOnlyNames: words > 0 && names === words };
}

/** A number that names a thing: "Route 9". */
function isLabel({ tokens, terms }: Analysis, { firstToken }: Sentence, term: number): boolean {
  const token = tokens.terms.indexOf(term, firstToken);
  const follows =
    token > firstToken &&
    tokens.marks[token - 1] & MARK.capital &&
    !(tokens.marks[token] & MARK.afterBreak);
  return Boolean(follows) && !(terms.traits[tokens.terms[token - 1]] & TRAIT.stop);
}
