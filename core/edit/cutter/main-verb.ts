import { CUE } from "../cues.ts";
import { nextPause, nextVerb, previousPause, setOf, someIn } from "../spans.ts";
import type { Word } from "../words.ts";
import { MAY_BE_VERB, markClauses, opensAnyClause, opensClause, verbOdds } from "./clauses.ts";
import { nameOf } from "./debts.ts";
import type { Weigh } from "./weigh.ts";

/** Below these log-odds, even the likeliest word is not taken for the main verb. */
const LEAST_ODDS = -5;
const TAKES_NO_OBJECT = setOf("preposition gerund to adverb");
const ENDS_SUBJECT = setOf("plural eithers pronoun name adverb");

/**
 * Sets `isVerb` and `awaited`, and returns the place of the main verb, or the number of words. A first
 * pass from the left takes "accused" for it in "A man accused of fraud has fled", so each verb is
 * then weighed with the whole sentence in view.
 */
export function findClauses(words: Word[], verb: Weigh, main: Weigh): number {
  const guess = guessClauses(words, verb);
  let [chosen, best] = [guess, LEAST_ODDS];
  for (const index of candidatesIn(words)) {
    const odds = mainOdds(words, index, guess, verb, main);
    words[index].mainOdds = odds;
    if (odds > best) [chosen, best] = [index, odds];
  }
  return chosen === guess ? guess : guessClauses(words, verb, chosen);
}

export function guessClauses(words: Word[], verb: Weigh, main?: number): number {
  return markClauses(words, (index, hasMain) => verbOdds(words, index, hasMain, verb) > 0, main);
}

/** Any verb that the lexicon does not list passes for a noun or an adjective. */
export function candidatesIn(words: Word[]): number[] {
  const mayBeMain = ({ kind, text }: Word, index: number) =>
    MAY_BE_VERB.has(kind) ||
    (kind === "adjective" && text.endsWith("ed")) ||
    (kind === "noun" &&
      ENDS_SUBJECT.has(words[index - 1]?.kind) &&
      words[index + 1]?.text !== "who");
  return words.flatMap((word, index) => (mayBeMain(word, index) ? index : []));
}

/** The log-odds that a word is the main verb, where the first pass took the one at `guess`. */
export function mainOdds(words: Word[], index: number, guess: number, verb: Weigh, weigh: Weigh) {
  const { kind, text, awaited, isVerb, isEnclosed } = words[index];
  const grade = Math.max(-3, Math.min(3, Math.round(verbOdds(words, index, false, verb) / 1.5)));
  return (
    weigh("verb", `${grade}`, "") +
    weigh("kind", kind, `${isVerb}`) +
    weigh("word", text.includes("-") ? "-" : text, "") +
    weigh("awaited", awaited, "") +
    weigh("enclosed", `${isEnclosed}`, "") +
    weigh("guess", `${Math.sign(index - guess)}`, `${awaited === ""}`) +
    (guess < index ? oddsAfterGuess(words, index, guess, weigh) : 0) +
    oddsOfNeighbours(words, index, weigh) +
    oddsOfPlace(words, index, weigh) +
    oddsOfRival(words, index, weigh)
  );
}

/** A past form with no object is often a participle, and leaves the subject to the next verb. */
function oddsAfterGuess(words: Word[], index: number, guess: number, weigh: Weigh): number {
  const [guessed, next] = [words[guess].kind, words[guess + 1].kind];
  const isNext = nextVerb(words, guess + 1, words.length) === index && !words[index].awaited;
  const isFree = isNext && nextPause(words, guess) > index;
  return (
    weigh("guessed", guessed, next) +
    (isFree
      ? weigh("freeOfGuess", `${guessed} ${TAKES_NO_OBJECT.has(next)}`, words[index].kind)
      : 0)
  );
}

function oddsOfNeighbours(words: Word[], index: number, weigh: Weigh): number {
  const { kind, pause } = words[index];
  const [before, next]: (Word | undefined)[] = [words[index - 1], words[index + 1]];
  return (
    weigh("before", kind, pause || (before?.kind ?? "none")) +
    weigh("wordBefore", pause || nameOf(before), "") +
    weigh("twoBefore", words[index - 2]?.kind ?? "none", before?.kind ?? "none") +
    weigh("after", kind, next?.pause || nameOf(next)) +
    weigh("twoAfter", next?.kind ?? "none", words[index + 2]?.kind ?? "none") +
    weigh("verbBeside", kind, `${before?.isVerb} ${next?.isVerb}`)
  );
}

/** What the sentence opens with, and what the word's own stretch between pauses holds. */
function oddsOfPlace(words: Word[], index: number, weigh: Weigh): number {
  const first = previousPause(words, index + 1);
  const stretch = words.slice(first, index);
  const openers = stretch.filter(opensAnyClause);
  const verbs = stretch.filter(({ isVerb }) => isVerb);
  const following = words.at(nextPause(words, index));
  const isFirst = `${first === 0}`;
  return (
    weigh("opening", nameOf(words[0]), isFirst) +
    weigh("stretch", nameOf(stretch.at(0)), isFirst) +
    weigh("opener", openers.at(-1)?.text ?? "", "") +
    weigh("balance", `${Math.min(openers.length, 2)}`, `${Math.min(verbs.length, 2)}`) +
    weigh("following", following?.isVerb ? "tensed" : (following?.kind ?? "none"), isFirst) +
    weigh("subject", `${stretch.some(({ kind }) => kind === "preposition")}`, words[index].kind) +
    weigh(
      "earlier",
      `${someIn(words, 0, index, ({ isVerb, awaited }) => isVerb && !awaited)}`,
      isFirst,
    ) +
    weigh("place", `${Math.min(index >> 2, 7)}`, "") +
    weigh("reports", `${reports(words, index)} ${index + 5 >= words.length}`, isFirst)
  );
}

/** A later verb that no word opens a clause for is likelier to be the main one. */
function oddsOfRival(words: Word[], index: number, weigh: Weigh): number {
  const place = nextVerb(words, index + 1, words.length);
  const { kind } = words[index];
  if (place === words.length) return weigh("rival", "none", kind);
  const mayOpen = ({ kind }: Word, place: number) =>
    opensClause(words, place) || kind === "conjunction" || kind === "pronoun";
  const isBound = someIn(words, index + 1, place, mayOpen) ? "bound" : "free";
  const footing = nextPause(words, index) > place ? isBound : `${isBound} apart`;
  const rival = words[place];
  return (
    weigh("rival", footing, kind) +
    weigh("rivalKind", footing, `${rival.kind} ${reports(words, place)} ${reports(words, index)}`) +
    weigh(
      "rivalObject",
      footing,
      `${kind} ${TAKES_NO_OBJECT.has(words[index + 1].kind)} ${rival.kind}`,
    ) +
    weigh("rivalAfter", footing, words[index + 1].kind) +
    weigh("rivalPause", isBound, `${rival.pause} ${kind}`)
  );
}

/** Besides the listed verbs, any does at the very end, past a pause: "…, a study finds". */
function reports(words: Word[], index: number): boolean {
  const endsRemark = index === words.length - 1 && previousPause(words, index) > 0;
  return endsRemark || (words[index].cues & CUE.attribution) !== 0;
}
