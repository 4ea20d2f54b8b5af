import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { sizeOf, termsMissingFrom } from "../text/bags.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import { contains } from "./containment.ts";
import { quantitiesOf } from "./figures.ts";
import { statementOf, type Word } from "./statement.ts";

/**
 * What a second sentence is to a first. The top two are proved, and only they may hide the first.
 * The others are guesses, which decide no more than which of two sentences gets a place.
 */
const RELATIONS = [
  /** It says all that the first says. */
  "repeat",
  /** It does so but for a figure. */
  "revision",
  /** It is nearly the same statement, with a difference that may reverse it. */
  "conflict",
  /** It tells most of the first in other words. */
  "alike",
  /** It may contradict a part of the first, such as its toll. */
  "amendment",
  "unrelated",
] as const;
export type Relation = (typeof RELATIONS)[number];

/** Of a sentence's content terms: so many in another make that a telling of the same fact. */
const ALIKE_SHARE = 0.6;
/** The terms in which two sentences may differ, on each side, and still be nearly one statement. */
const FEW_TERMS = 3;
/** In tokens. Anything longer is a table or a list, and is only tested for being the very same. */
const LONGEST_STATEMENT = 300;
/** What two reports of one fact may word as they please. */
const INCIDENTAL = TRAIT.reporting | TRAIT.weekday;

export function strongest(first: Relation, second: Relation): Relation {
  return RELATIONS.indexOf(second) < RELATIONS.indexOf(first) ? second : first;
}

export function relate(analysis: Analysis, first: Sentence, second: Sentence): Relation {
  const own = termsMissingFrom(analysis.bags, second, first);
  const lengths = [first, second].map(({ firstToken, endToken }) => endToken - firstToken);
  if (own.length === 0 && textOf(first) === textOf(second)) return "repeat";
  if (Math.max(...lengths) > LONGEST_STATEMENT) return "unrelated";
  return (
    provedRelation(analysis, first, second, own) ?? likelyRelation(analysis, first, second, own)
  );
}

function provedRelation(analysis: Analysis, first: Sentence, second: Sentence, own: number[]) {
  const { language, terms } = analysis;
  const { rules } = language;
  // Where no spaces part the words, the same text can be cut into other terms.
  const mayHold = rules.charactersPerWord
    ? own.length <= sizeOf(first) * (1 - ALIKE_SHARE)
    : own.every((term) => terms.traits[term] & TRAIT.number);
  if (!mayHold) return undefined;
  const [part, whole] = [first, second].map((sentence) => statementOf(language, textOf(sentence)));
  const isSame = (one: Word, other: Word) => one.text === other.text;
  if (contains(whole, part, isSame, rules)) return "repeat";
  const butFigures = (one: Word, other: Word) =>
    isSame(one, other) || (one.isFigure && other.isFigure);
  return contains(whole, part, butFigures, rules) ? "revision" : undefined;
}

function likelyRelation(
  analysis: Analysis,
  first: Sentence,
  second: Sentence,
  own: number[],
): Relation {
  const { bags, terms } = analysis;
  const theirs = termsMissingFrom(bags, first, second);
  const shared = sizeOf(first) - own.length;
  const lacking = (list: number[], traits: number) =>
    list.filter((term) => !(terms.traits[term] & traits));
  const bothHave = (trait: number) =>
    [own, theirs].every((list) => lacking(list, trait).length < list.length);
  const [ownWords, theirWords] = [own, theirs].map((list) =>
    lacking(list, INCIDENTAL | TRAIT.number),
  );
  const denies = ((first.traits ^ second.traits) & TRAIT.negation) !== 0;
  const differing = Math.max(ownWords.length, theirWords.length);

  if (shared > 0 && differing <= Math.min(FEW_TERMS, shared + 1)) {
    const namesOthers =
      isOnlyNames(analysis, first, ownWords) && isOnlyNames(analysis, second, theirWords);
    if (namesOthers && !denies) return "unrelated";
    if (denies || bothHave(TRAIT.number) || keepsOrder(analysis, first, second, own, theirs)) {
      if (shared >= differing || bags.terms[first.firstEntry] === bags.terms[second.firstEntry])
        return "conflict";
    } else if (shared >= differing) return "alike";
  }
  const recounts = bothHave(TRAIT.number) && givesOtherFigure(analysis, first, second, own, theirs);
  if (shared >= FEW_TERMS && shared >= sizeOf(first) * ALIKE_SHARE)
    return denies || recounts ? "conflict" : "alike";
  const sharesName =
    lacking(termsOf(analysis, first), TRAIT.name).length - lacking(own, TRAIT.name).length < shared;
  const isSameEvent = sharesName ? shared > 1 : !bothHave(TRAIT.name);
  if (recounts && isSameEvent && (shared >= FEW_TERMS || theirWords.length <= FEW_TERMS))
    return "amendment";
  const hasSameSubject = bags.terms[first.firstEntry] === bags.terms[second.firstEntry];
  const isBriefTurn = theirWords.length > 0 && shared > 1 && shared >= sizeOf(second) * ALIKE_SHARE;
  return isBriefTurn && (hasSameSubject || denies) ? "amendment" : "unrelated";
}

function termsOf({ bags }: Analysis, { firstEntry, endEntry }: Sentence): number[] {
  return Array.from(bags.terms.subarray(firstEntry, endEntry));
}

/** "Apple" and "Tesla": the same thing is said of another. An opening capital may be a name's. */
function isOnlyNames(
  { tokens, terms }: Analysis,
  { firstToken }: Sentence,
  list: number[],
): boolean {
  const opensWithCapital = (term: number) =>
    term === tokens.terms[firstToken] &&
    tokens.marks[firstToken] & MARK.capital &&
    !(terms.traits[term] & TRAIT.commonWord);
  return (
    list.length > 0 &&
    list.every((term) => terms.traits[term] & TRAIT.name || opensWithCapital(term))
  );
}

/** Whether the terms that both have stand in one order, as when a word was swapped for another. */
function keepsOrder(
  analysis: Analysis,
  first: Sentence,
  second: Sentence,
  own: number[],
  theirs: number[],
): boolean {
  const mine = termsOf(analysis, first).filter((term) => !own.includes(term));
  const other = termsOf(analysis, second).filter((term) => !theirs.includes(term));
  return own.length + theirs.length === 0 || mine.every((term, place) => term === other[place]);
}

function givesOtherFigure(
  analysis: Analysis,
  first: Sentence,
  second: Sentence,
  own: number[],
  theirs: number[],
): boolean {
  const counted = quantitiesOf(analysis, first, own);
  return (
    counted.length > 0 &&
    quantitiesOf(analysis, second, theirs).some((quantity) => counted.includes(quantity))
  );
}
