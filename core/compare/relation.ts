import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { sizeOf } from "../text/bags.ts";
import { labelText } from "../text/lead-ins.ts";
import { TRAIT } from "../text/traits.ts";
import { contains } from "./containment.ts";
import { type Side, sideOf } from "./difference.ts";
import { countSameThing } from "./figures.ts";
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

export function strongest(first: Relation, second: Relation): Relation {
  return RELATIONS.indexOf(second) < RELATIONS.indexOf(first) ? second : first;
}

export function relate(analysis: Analysis, first: Sentence, second: Sentence): Relation {
  const relation = relateWords(analysis, first, second);
  const isProved = relation === "repeat" || relation === "revision";
  return isProved && isMoved(first, second) ? "conflict" : relation;
}

/** Whether two sentences stand in different lists, such as "Open:" and "Closed:", or only one in a list. */
export function isMoved(first: Sentence, second: Sentence): boolean {
  return (first.tie === "item" || second.tie === "item") && labelOf(first) !== labelOf(second);
}

/** All the lines that a sentence stands under. */
function labelOf({ leadIn }: Sentence): string {
  return leadIn ? `${labelOf(leadIn)}\n${labelText(leadIn)}` : "";
}

/** The same, by their own words alone. */
export function relateWords(analysis: Analysis, first: Sentence, second: Sentence): Relation {
  if (sizeOf(first) === sizeOf(second) && textOf(first) === textOf(second)) return "repeat";
  const longest = Math.max(first.endToken - first.firstToken, second.endToken - second.firstToken);
  if (longest > LONGEST_STATEMENT) return "unrelated";
  const one = sideOf(analysis, first, second);
  const other = sideOf(analysis, second, first);
  return (
    proved(analysis, one, second) ??
    ofNearTwins(analysis, one, other) ??
    ofOthers(analysis, one, other)
  );
}

function proved({ language }: Analysis, { sentence, shared, words }: Side, second: Sentence) {
  const { rules } = language;
  // Where no spaces part the words, the same text can be cut into other terms. And a
  // figure may bring one term more, "percent" for "%".
  const mayHold = rules.charactersPerWord
    ? shared.length >= sizeOf(sentence) * ALIKE_SHARE
    : words <= Number((sentence.traits & TRAIT.number) !== 0);
  if (!mayHold) return undefined;
  const [part, whole] = [sentence, second].map((one) => statementOf(language, textOf(one)));
  const isSame = (one: Word, other: Word) => one.text === other.text;
  if (contains(whole, part, isSame, rules)) return "repeat";
  const butFigures = (one: Word, other: Word) =>
    isSame(one, other) || (one.isFigure && other.isFigure);
  return contains(whole, part, butFigures, rules) ? "revision" : undefined;
}

/** For two sentences that differ in a few terms only. */
function ofNearTwins(analysis: Analysis, one: Side, other: Side): Relation | undefined {
  const differing = Math.max(one.words, other.words);
  // However many words a name has, sharing it says only whom two sentences are about.
  const names = one.shared.filter((term) => analysis.terms.traits[term] & TRAIT.name).length;
  const shared = one.shared.length - Math.max(0, names - 1);
  const mostDiffering = Math.min(
    FEW_TERMS,
    hasSameSubject(analysis, one, other) ? shared + 1 : shared,
  );
  if (shared === 0 || differing > mostDiffering) return undefined;
  if (denies(one, other)) return "conflict";
  // The same is said of Apple and of Tesla.
  if (one.isOnlyNames && other.isOnlyNames) return "unrelated";
  const swapsWord = one.shared.every((term, place) => term === other.shared[place]);
  const swapsRoles = one.own.length + other.own.length === 0;
  return swapsWord || swapsRoles || one.traits & other.traits & TRAIT.number ? "conflict" : "alike";
}

function ofOthers(analysis: Analysis, one: Side, other: Side): Relation {
  const shared = one.shared.length;
  const recounts = countSameThing(analysis, one, other);
  const isMostOf = ({ sentence }: Side) => shared >= sizeOf(sentence) * ALIKE_SHARE;
  if (shared >= FEW_TERMS && isMostOf(one))
    return recounts || denies(one, other) ? "conflict" : "alike";
  const sharesName = one.shared.some((term) => analysis.terms.traits[term] & TRAIT.name);
  const isOneEvent =
    (sharesName ? shared > 1 : !(one.traits & other.traits & TRAIT.name)) &&
    (shared >= FEW_TERMS || other.words <= FEW_TERMS);
  // "The Marl dam has collapsed", after a long sentence on how it is holding.
  const isBriefTurn =
    other.words > 0 &&
    shared > 1 &&
    isMostOf(other) &&
    (hasSameSubject(analysis, one, other) || denies(one, other));
  return (recounts && isOneEvent) || isBriefTurn ? "amendment" : "unrelated";
}

function denies(one: Side, other: Side): boolean {
  return ((one.sentence.traits ^ other.sentence.traits) & TRAIT.negation) !== 0;
}

function hasSameSubject({ bags }: Analysis, one: Side, other: Side): boolean {
  return bags.terms[one.sentence.firstEntry] === bags.terms[other.sentence.firstEntry];
}
