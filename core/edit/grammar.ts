import { TRAIT } from "../text/traits.ts";
import { CUE } from "./cues.ts";
import type { Word } from "./words.ts";

// As much English grammar as cutting needs: each word's likely part of speech, and which words
// are verbs with a tense.

/** A logistic regression's weights, by the name of a feature and then by its two values. */
export type Weights = Record<string, Record<string, Record<string, number>>>;
/** Takes a feature, and returns what it adds to the log-odds. Training passes one that records it. */
export type Weigh = (feature: string, first: string, second: string) => number;

export function weighing(weights: Weights): Weigh {
  return (feature, first, second) => {
    const weight = weights[feature][first]?.[second];
    // A word such as "constructor" finds something on every object.
    return typeof weight === "number" ? weight : 0;
  };
}

/** The part of speech of a word that is not listed. */
export function kindByEnding(text: string): string {
  if (text.endsWith("s")) {
    if (text.endsWith("'s") || text.endsWith("’s")) return "possessive";
    return text.endsWith("ous") ? "adjective" : text.endsWith("ss") ? "noun" : "plural";
  }
  if (text.endsWith("ed")) return "past";
  if (text.endsWith("ing")) return "gerund";
  if (text.endsWith("ly")) return "adverb";
  return /(?:al|ic|ive|ble|ful|est)$|-/.test(text) ? "adjective" : "noun";
}

/** `listed` is the word's entry in the trained list, if it has one. */
export function kindOf(
  { text, traits, hasCapital }: Word,
  listed: string | undefined,
  isFirst: boolean,
): string {
  const kind = listed ?? kindByEnding(text);
  if (kind === "possessive") return kind;
  if (traits & TRAIT.weekday) return "day";
  if (hasCapital && (!isFirst || traits & (TRAIT.name | TRAIT.title)))
    return text === "i" ? "pronoun" : "name";
  if (hasCapital && !listed && kind !== "gerund" && kind !== "past" && kind !== "plural")
    return "name";
  return traits & TRAIT.number && kind !== "adjective" ? "number" : kind;
}

const MAY_BE_VERB = new Set([
  "auxiliary",
  "past",
  "preterite",
  "verb",
  "verbs",
  "either",
  "eithers",
  "plural",
]);
/** These open a clause as often as they take a noun, so a comma ends the wait for their verb. */
const HALF_OPENERS = new Set(["after", "as", "before", "since", "until", "while", "because"]);

/** The log-odds that a word is a verb with a tense. */
export function verbOdds(words: Word[], index: number, hasMain: boolean, weigh: Weigh): number {
  const { kind, text, pause, awaited } = words[index];
  // In "Italy on Friday set", the day stands between a subject and its verb.
  const skipped = words[index - 1]?.kind !== "day" ? 0 : words[index - 2]?.text === "on" ? 2 : 1;
  const previous = words[index - skipped - 1];
  const next = words[index + 1];
  const before = pause || (previous?.kind ?? "start");
  const after = next ? next.pause || next.kind : "end";
  return (
    weigh("word", kind, text) +
    weigh("awaited", kind, awaited || (hasMain ? "none" : "main")) +
    weigh("before", kind, before) +
    weigh("wordBefore", kind, pause || (previous?.text ?? "")) +
    weigh("twoBefore", before, words[index - skipped - 2]?.kind ?? "start") +
    weigh("after", kind, after) +
    weigh("wordAfter", kind, next?.text ?? "") +
    weigh("mainAfter", hasMain ? "yes" : "no", after) +
    weigh("mainBefore", hasMain ? "yes" : "no", before)
  );
}

/** Below these log-odds, a sentence is taken to have no main verb. */
const LEAST_ODDS = -2.5;

/** Marks the clauses by the trained weights. A sentence has a main verb, so the likeliest is taken if none is likely. */
export function findClauses(words: Word[], weigh: Weigh): number {
  let likeliest = -1;
  let best = LEAST_ODDS;
  const isVerb = (index: number, hasMain: boolean) => {
    const odds = verbOdds(words, index, hasMain, weigh);
    if (odds <= 0 && odds > best && !words[index].isEnclosed) [likeliest, best] = [index, odds];
    return odds > 0;
  };
  const main = markClauses(words, isVerb);
  if (main < words.length || likeliest < 0) return main;
  const chosen = likeliest;
  return markClauses(words, (index, hasMain) => index === chosen || isVerb(index, hasMain));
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
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const previous = words[index - 1];
    word.awaited = awaited;
    if (word.pause && (HALF_OPENERS.has(awaited) || (awaited === "that" && index < main)))
      [awaited, outer] = [outer, ""];
    word.isVerb = MAY_BE_VERB.has(word.kind) && isVerb(index, main < index);
    if (word.isVerb) {
      if (!awaited && index < main && previous?.kind !== "conjunction") main = index;
      [awaited, outer] = [word.cues & CUE.attribution ? "said" : outer, ""];
    } else if (
      word.kind === "relative" ||
      word.kind === "subordinator" ||
      HALF_OPENERS.has(word.text) ||
      (word.kind === "that" && index > 0)
    ) {
      const isNested =
        previous?.kind === "conjunction" ||
        previous?.kind === "that" ||
        (awaited === "said" && word.kind !== "that");
      outer = isNested && word.kind !== "preposition" ? awaited || "and" : "";
      awaited = word.text;
    }
  }
  return main;
}
