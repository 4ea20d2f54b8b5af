import { TRAIT } from "../../text/traits.ts";
import { CUE } from "../cues.ts";
import { nextPause, nextVerb, previousPause, setOf, someIn } from "../spans.ts";
import type { Word } from "../words.ts";
import type { Weigh } from "./weigh.ts";

const MAY_BE_VERB = setOf("auxiliary past preterite verb verbs either eithers plural");
const BEFORE_NO_VERB = setOf("possessive preposition to be");
/** These take a noun as often as they open a clause, so a pause ends the wait for their verb. */
const HALF_OPENERS = setOf("after as before since until while because");
const TAKES_NO_OBJECT = setOf("preposition gerund to adverb");
/** After an opener, these begin a phrase with no verb to wait for: "while on patrol", "after leaving". */
const OPENS_NO_CLAUSE = setOf("preposition gerund");
/** Below these log-odds, even the likeliest word is not taken for the main verb. */
const LEAST_ODDS = -2.5;

/** The log-odds that a word is a verb with a tense. */
export function verbOdds(words: Word[], index: number, hasMain: boolean, weigh: Weigh): number {
  const { kind, text, pause, awaited } = words[index];
  let place = index - 1;
  // In "Italy on Friday set", the day stands between a subject and its verb.
  if (place > 0 && words[place].kind === "day") place -= words[place - 1].text === "on" ? 2 : 1;
  const before = pause || (place >= 0 ? words[place].kind : "start");
  const next = index + 1 < words.length ? words[index + 1] : undefined;
  const after = next ? next.pause || next.kind : "end";
  return (
    weigh("word", kind, text) +
    weigh("awaited", kind, awaited || (hasMain ? "none" : "main")) +
    weigh("before", kind, before) +
    weigh("wordBefore", kind, pause || (place >= 0 ? words[place].text : "")) +
    weigh("twoBefore", before, place > 0 ? words[place - 1].kind : "start") +
    weigh("after", kind, after) +
    weigh("wordAfter", kind, next?.text ?? "") +
    weigh("mainAfter", hasMain ? "yes" : "no", after) +
    weigh("mainBefore", hasMain ? "yes" : "no", before)
  );
}

/** `markClauses` by trained weights. A sentence needs a main verb, so the likeliest serves if none is likely. */
export function findClauses(words: Word[], weigh: Weigh): number {
  let likeliest = -1;
  let best = LEAST_ODDS;
  const isVerb = (index: number, hasMain: boolean) => {
    const odds = verbOdds(words, index, hasMain, weigh);
    if (odds <= 0 && odds > best && !words[index].isEnclosed) [likeliest, best] = [index, odds];
    return odds > 0;
  };
  const main = markClauses(words, isVerb);
  if (isParticiple(words, main))
    return markClauses(words, (index, hasMain) => index !== main && isVerb(index, hasMain));
  // A verb at the very end, past a comma, is more often that of "…, a study finds".
  const isDoubtful = main + 2 >= words.length && likeliest < previousPause(words, main);
  if (likeliest < 0 || (main < words.length && !isDoubtful)) return main;
  const chosen = likeliest;
  return markClauses(words, (index, hasMain) => index === chosen || isVerb(index, hasMain));
}

/** "A man accused of fraud has fled": no word opens a clause for the next verb, so that is the main one. */
function isParticiple(words: Word[], main: number): boolean {
  if (words.at(main)?.kind !== "past" || words[main].cues & CUE.attribution) return false;
  const next = nextVerb(words, main + 1, words.length);
  const mayOpenClause = ({ kind, isEnclosed, cues }: Word) =>
    isEnclosed || kind === "conjunction" || kind === "pronoun" || cues & CUE.attribution;
  return (
    words.at(next)?.kind === "auxiliary" &&
    words[next].awaited === "" &&
    TAKES_NO_OBJECT.has(words[main + 1].kind) &&
    nextPause(words, main) > next &&
    !someIn(words, main, next, mayOpenClause)
  );
}

/** Sets `isVerb` and `awaited`, and returns the place of the main verb, or the number of words. */
export function markClauses(
  words: Word[],
  isVerb: (index: number, hasMain: boolean) => boolean,
): number {
  let main = words.length;
  let awaited = "";
  /** What is awaited after that: "but when it rains" owes two verbs. */
  let outer = "";
  let previous = "";
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    word.awaited = awaited;
    if (word.pause && (HALF_OPENERS.has(awaited) || (awaited === "that" && index < main))) {
      awaited = outer;
      outer = "";
    }
    const isRuledOut = !word.pause && word.kind !== "auxiliary" && BEFORE_NO_VERB.has(previous);
    word.isVerb = !isRuledOut && MAY_BE_VERB.has(word.kind) && isVerb(index, main < index);
    if (word.isVerb) {
      if (!awaited && index < main && previous !== "conjunction") main = index;
      awaited = word.cues & CUE.attribution ? "said" : outer;
      outer = "";
    } else if (opensClause(words, index)) {
      const isNested =
        previous === "conjunction" ||
        previous === "that" ||
        (awaited === "said" && word.kind !== "that");
      outer = isNested && word.kind !== "preposition" ? awaited || "and" : "";
      awaited = word.text;
    }
    previous = word.kind;
  }
  return main;
}

function opensClause(words: Word[], index: number): boolean {
  const { kind, text } = words[index];
  const next = index > 0 && HALF_OPENERS.has(text) ? words.at(index + 1) : undefined;
  if (next && OPENS_NO_CLAUSE.has(next.kind) && !(next.traits & TRAIT.reporting)) return false;
  if (kind === "preposition") return HALF_OPENERS.has(text);
  return kind === "relative" || kind === "subordinator" || (kind === "that" && index > 0);
}
