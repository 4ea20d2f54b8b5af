import { TRAIT } from "../../text/traits.ts";
import { CUE } from "../cues.ts";
import { nextPause, nextVerb, previousPause, setOf, someIn } from "../spans.ts";
import type { Word } from "../words.ts";
import type { Weigh } from "./weigh.ts";

// What the words before a break still wait for, and lose with the words after it.

export const MEASURES_TIME = /^(?:second|minute|moment|hour|day|night|week|month|year|decade)s?$/;
const OPENS_CONTENT = setOf("that why how whether what");
const IN_NOUN_PHRASE = setOf("adjective either eithers name noun number plural");
const UNTENSED_VERB = setOf("gerund past preterite");
/** In words. Greater distances count as this one. */
const FAR = 4;

/** A stop word is telling as it is, and any other by its kind. */
export function nameOf(word: Word | undefined): string {
  return word && word.traits & TRAIT.stop ? word.text : (word?.kind ?? "none");
}

/** The place of the last verb before `gap`, with a tense or without. */
export function lastVerb(words: Word[], gap: number): number {
  let index = gap - 1;
  const isVerb = ({ isVerb, kind }: Word) =>
    isVerb || UNTENSED_VERB.has(kind) || words[index - 1]?.kind === "to";
  while (index >= 0 && !isVerb(words[index])) index--;
  return index;
}

/** `end` is where the lost words end. */
export function oddsOfDebts(words: Word[], gap: number, end: number, weigh: Weigh): number {
  const next = words[gap].pause || nameOf(words[gap]);
  return (
    oddsOfOwedContent(words, gap, end, weigh) +
    oddsOfLastNoun(words, gap, next, weigh) +
    oddsOfLastVerb(words, gap, next, weigh) +
    oddsOfList(words, gap, end, weigh) +
    oddsOfInsertion(words, gap, end, weigh)
  );
}

/** "Informed Congress…" waits for its "that". */
function oddsOfOwedContent(words: Word[], gap: number, end: number, weigh: Weigh): number {
  const reach = Math.min(nextVerb(words, gap, end), end - 1);
  let opener = gap;
  while (opener < reach && !OPENS_CONTENT.has(words[opener].text)) opener++;
  if (opener >= reach || words[opener + 1].isVerb || words[opener].isEnclosed) return 0;
  const verb = words[lastVerb(words, gap)];
  const distance = `${Math.min(opener - gap, FAR)}`;
  return (
    weigh("content", "", "") +
    weigh("contentAt", distance, "") +
    weigh("contentAfter", words[opener].pause || words[opener - 1].kind, `${opener === gap}`) +
    weigh("contentOf", `${Boolean(verb?.cues & CUE.attribution)}`, `${verb?.isVerb}`)
  );
}

/** "The woman…" and "countries…" wait to be told which, where "a Varda nurse…" does not. */
function oddsOfLastNoun(words: Word[], gap: number, next: string, weigh: Weigh): number {
  const last = words[gap - 1];
  let first = gap;
  while (first > 0 && IN_NOUN_PHRASE.has(words[first - 1].kind) && !words[first - 1].isVerb) {
    if (words[--first].pause) break;
  }
  if (first === gap) return 0;
  const before = words[first].pause ? undefined : words[first - 1];
  const article = /determiner|possessive/.test(before?.kind ?? "") ? nameOf(before) : "none";
  const head = MEASURES_TIME.test(last.text) ? "time" : last.kind;
  const size = `${Math.min(gap - first, FAR - 1)}`;
  return (
    weigh("noun", `${article} ${head}`, `${size} ${words[gap].pause !== ""}`) +
    weigh("nounNext", `${article} ${head === "name"}`, next) +
    weigh("nounSize", size, next) +
    weigh("headNext", head, next) +
    weigh("head", last.text, words[gap].pause ? "pause" : "")
  );
}

function oddsOfLastVerb(words: Word[], gap: number, next: string, weigh: Weigh): number {
  const place = lastVerb(words, gap);
  if (place < 0) return 0;
  const { text, kind, isVerb } = words[place];
  const form = isVerb ? "tensed" : UNTENSED_VERB.has(kind) ? kind : "infinitive";
  const phrases = words.slice(place + 1, gap).filter(({ kind }) => /preposition|^to/.test(kind));
  const footing = place === gap - 1 ? "last" : `${Math.min(phrases.length, 2)}`;
  return (
    weigh("verbForm", `${form} ${footing}`, next) +
    weigh("verbAfter", `${form} ${footing}`, words[place].pause || nameOf(words[place - 1])) +
    (phrases.length === 0 ? weigh("verbNext", text, next) : 0)
  );
}

/** "Beheaded…" has lost its "and dismembered", and "a small…" its ", four-seat aircraft". */
function oddsOfList(words: Word[], gap: number, end: number, weigh: Weigh): number {
  const [last, next] = [words[gap - 1], words[gap]];
  const joins = next.kind === "conjunction";
  if (!joins && next.pause !== "comma") return 0;
  const item = joins ? words.at(gap + 1) : next;
  const joint = `${next.pause} ${joins ? next.text : ""}`;
  const stretch = previousPause(words, gap);
  const isClause = someIn(words, stretch, gap, ({ isVerb }) => isVerb);
  const goesOn = someIn(words, gap + 1, Math.min(gap + 2 * FAR, end), ({ text }) => text === "and");
  return (
    weigh("listed", joint, `${last.kind} ${item?.isVerb ? "tensed" : item?.kind}`) +
    weigh("listBefore", last.kind, words[gap - 2]?.kind ?? "") +
    weigh("listTwin", joint, `${last.kind === item?.kind} ${goesOn}`) +
    weigh("listStretch", joint, `${isClause} ${words[stretch].kind}`)
  );
}

/** "Accused Jo Orm…" goes on past ", the mayor," with its "of". */
function oddsOfInsertion(words: Word[], gap: number, end: number, weigh: Weigh): number {
  const resumed = nextPause(words, gap);
  if (!words[gap].pause || resumed >= end) return 0;
  const { isVerb, kind } = words[resumed];
  return (
    weigh("inserted", isVerb ? "tensed" : kind, "") +
    weigh("insertedBefore", nameOf(words[resumed]), `${words[gap].kind === "conjunction"}`)
  );
}
