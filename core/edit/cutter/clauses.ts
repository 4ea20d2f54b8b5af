import { TRAIT } from "../../text/traits.ts";
import { CUE } from "../cues.ts";
import { setOf } from "../spans.ts";
import type { Word } from "../words.ts";
import type { Weigh } from "./weigh.ts";

export const MAY_BE_VERB = setOf("auxiliary past preterite verb verbs either eithers plural");
const BEFORE_NO_VERB = setOf("possessive preposition to be");
/** These take a noun as often as they open a clause, so a pause ends the wait for their verb. */
const HALF_OPENERS = setOf("after as before since until while because");
/** After an opener, these begin a phrase with no verb to wait for: "while on patrol", "after leaving". */
const OPENS_NO_CLAUSE = setOf("preposition gerund");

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

/** Sets `isVerb` and `awaited`, and returns the place of the main verb, or the number of words. It may be `known`. */
export function markClauses(
  words: Word[],
  isVerb: (index: number, hasMain: boolean) => boolean,
  known?: number,
): number {
  let main = known ?? words.length;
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
    const wouldBeMain = !awaited && index < main && previous !== "conjunction";
    const mayBeVerb = !isRuledOut && MAY_BE_VERB.has(word.kind) && !(wouldBeMain && known);
    word.isVerb = index === known || (mayBeVerb && isVerb(index, main < index));
    if (word.isVerb) {
      if (wouldBeMain) main = index;
      if (index === known) word.awaited = outer = "";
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

export function opensClause(words: Word[], index: number): boolean {
  const { kind, text } = words[index];
  const next = index > 0 && HALF_OPENERS.has(text) ? words.at(index + 1) : undefined;
  if (next && OPENS_NO_CLAUSE.has(next.kind) && !(next.traits & TRAIT.reporting)) return false;
  return opensAnyClause(words[index]) && !(kind === "that" && index === 0);
}

/** Whether it is a word that can open a clause, whatever stands beside it. */
export function opensAnyClause({ kind, text }: Word): boolean {
  if (kind === "preposition") return HALF_OPENERS.has(text);
  return kind === "relative" || kind === "subordinator" || kind === "that";
}
