import { TRAIT } from "../../text/traits.ts";
import { CUE } from "../cues.ts";
import type { Outline } from "../outline.ts";
import { setOf } from "../spans.ts";
import type { Word } from "../words.ts";
import { type Aside, WORTH } from "./aside.ts";

const TIMES_OF_DAY = setOf("morning afternoon evening night");
const ENDS_PHRASE = setOf("past preterite noun plural either eithers number particle");
const LIMITING = CUE.negation | CUE.scope | CUE.linking;

/** The one weekday on which something happened: "on Monday signed", "died late Monday night". */
export function day(outline: Outline, first: number): Aside | undefined {
  const { words, main } = outline;
  let place = words[first].text === "on" ? first + 1 : first;
  if (words[place].text === "late" || words[place].text === "early") place++;
  if (place + 1 >= words.length || words[place].kind !== "day" || !isPast(words.at(main)))
    return undefined;
  const end = place + (TIMES_OF_DAY.has(words[place + 1].text) ? 2 : 1);
  if (end === words.length || !standsAlone(outline, first, place, end)) return undefined;
  // "Did not vote on Monday" and "agreed to close on Monday" need their day.
  const needsIt = ({ cues, kind }: Word, index: number) =>
    (kind === "day" && index !== place) ||
    (index <= end + 1 && cues & LIMITING) ||
    (index > main && index < first && (kind === "to" || cues & CUE.future));
  return words.some(needsIt)
    ? undefined
    : { first, end, worth: WORTH.day, mark: words[end].pause ? "," : "" };
}

/** Not so in "Super Tuesday", "the Sunday game", "from Monday" or "Monday, 3 May". */
function standsAlone({ words, main }: Outline, first: number, place: number, end: number): boolean {
  const [before, next] = [words[first - 1], words[end]];
  if (next.kind === "number" || next.traits & TRAIT.calendar || next.text === "of") return false;
  if (next.pause && (next.pause !== "comma" || end <= main)) return false;
  // In "A poll released Tuesday made", the day keeps two verbs apart.
  if (/past|preterite/.test(before.kind) && (next.isVerb || /past|preterite/.test(next.kind)))
    return false;
  if (before.kind === "preposition" || (end < main && next.kind !== "adverb")) return false;
  // "It was late Friday when" says nothing else, and "early on Monday" is one phrase.
  if (before.kind === "auxiliary" || before.text === "early" || before.text === "late")
    return false;
  if (place > first || end === main || first === main + 1) return true;
  return ENDS_PHRASE.has(before.kind) && (next.pause !== "" || next.kind === "preposition");
}

function isPast(verb: Word | undefined): boolean {
  return (
    verb?.kind === "past" ||
    verb?.kind === "preterite" ||
    verb?.text === "was" ||
    verb?.text === "were"
  );
}
