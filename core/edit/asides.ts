import { TRAIT } from "../text/traits.ts";
import { CUE, ESSENTIAL, LOOKS_AHEAD } from "./cues.ts";
import type { Form } from "./form.ts";
import type { Outline } from "./outline.ts";
import {
  cuesIn,
  nextPause,
  nextVerb,
  pausesAt,
  previousPause,
  type Span,
  widthOf,
} from "./spans.ts";
import type { Cut } from "./wording.ts";
import type { Word } from "./words.ts";

/** Words that a sentence is whole and true without. */
export interface Aside extends Span {
  /** What its characters are worth to a reader, where those of the main clause are worth 1. */
  worth: number;
  mark: "" | ",";
}

const WORTH = { tag: 0.1, bracket: 0.3, day: 0.2, clause: 0.5, opening: 0.5, description: 0.8 };
/** More would make many forms that differ little. */
const MOST_ASIDES = 3;

/** The asides that `base` still has, cheapest first. None overlaps another. */
export function asidesOf(outline: Outline, source: string, base: Form): Aside[] {
  const { words, isParsed } = outline;
  const asides: Aside[] = [];
  for (let index = 0; index < words.length - 1 && asides.length < 2 * MOST_ASIDES; index++) {
    if (words[index].isEnclosed) continue;
    const aside =
      index === 0
        ? opening(outline)
        : (bracket(words, source, index) ?? (isParsed ? within(outline, index) : undefined));
    if (!aside || aside.end >= words.length || words[aside.end].isEnclosed) continue;
    if (cuesIn(words, aside.first, aside.end) & ESSENTIAL) continue;
    const [from, to] = [words[aside.first].start, words[aside.end - 1].end];
    if (!base.ranges.some(({ start, end }) => start <= from && to <= end)) continue;
    asides.push(aside);
    index = aside.end;
  }
  return asides.sort((a, b) => a.worth - b.worth).slice(0, MOST_ASIDES);
}

export function cutOf(words: Word[], { first, end, mark }: Aside): Cut {
  return { start: first > 0 ? words[first - 1].end : words[0].start, end: words[end].start, mark };
}

/** The share of a sentence's worth that goes with an aside. */
export function lossOf(words: Word[], { first, end, worth }: Aside): number {
  return (worth * widthOf(words, first, end)) / widthOf(words, 0, words.length);
}

function within(outline: Outline, index: number): Aside | undefined {
  const { words } = outline;
  if (words[index].pause === "dash") return betweenDashes(words, index);
  if (words[index].pause === "comma") return beforeVerb(outline, index) ?? tag(words, index);
  return words[index].pause ? undefined : day(outline, index);
}

function bracket(words: Word[], source: string, first: number): Aside | undefined {
  if (!"(（".includes(source[words[first].start]) || words[first].pause) return undefined;
  let end = first + 1;
  while (words[end]?.isEnclosed) end++;
  const inside = source.slice(words[first].start + 1, words[end - 1].end - 1);
  // Later sentences may use an abbreviation that it introduces.
  if (/^\p{Lu}{2,}$/u.test(inside) || (words[end]?.pause && words[end].pause !== "comma"))
    return undefined;
  return { first, end, worth: WORTH.bracket, mark: words[end]?.pause ? "," : "" };
}

function betweenDashes(words: Word[], first: number): Aside | undefined {
  let end = first + 1;
  while (end < words.length && words[end].pause !== "dash") end++;
  const next = words[end];
  if (!next || words.some(({ pause }, index) => pause === "dash" && (index < first || index > end)))
    return undefined;
  const goesOn = next.isVerb || ["preposition", "to", "conjunction", "that"].includes(next.kind);
  return goesOn ? { first, end, worth: WORTH.clause, mark: "" } : undefined;
}

/** An age or a party: "Ann Lee, 45," and "Ann Lee, D-Ohio,". */
function tag(words: Word[], first: number): Aside | undefined {
  const [name, word, next] = [words[first - 1], words[first], words[first + 1]];
  const isTag =
    name.kind === "name" &&
    !(name.traits & TRAIT.calendar) &&
    /^(?:\d\d|[dri]-[a-z.]+)$/.test(word.text);
  if (!isTag || next.pause !== "comma" || next.text === "of" || next.kind === "number")
    return undefined;
  const goesOn = next.isVerb || ["preposition", "to", "conjunction", "day"].includes(next.kind);
  return { first, end: first + 1, worth: WORTH.tag, mark: goesOn ? "" : "," };
}

const TIME = /^(?:after|ago|before|days?|earlier|hours?|later|now|times?|today|tonight|yesterday)$/;
const DESCRIBES = new Set(["determiner", "number", "past", "gerund", "adjective", "possessive"]);
const OPENS_SUBJECT = new Set([
  "determiner",
  "name",
  "number",
  "noun",
  "plural",
  "adjective",
  "possessive",
  "eithers",
]);

/** What stands between commas after a subject, up to its verb: "Ann Lee, who led the team, resigned". */
function beforeVerb({ words, main }: Outline, first: number): Aside | undefined {
  const isClause = /^(?:who|whose|which)$/.test(words[first].text);
  const describes =
    DESCRIBES.has(words[first].kind) &&
    previousPause(words, first) === 0 &&
    isSubject(words, first);
  if (!isClause && !(describes && first < main)) return undefined;
  const end = nextResumption(words, first);
  if (end === words.length || words[end].pause !== "comma") return undefined;
  if (nextResumption(words, end) < words.length) return undefined;
  if (end !== main && (!isClause || !words[first].awaited || words[end].cues & CUE.attribution))
    return undefined;
  if (isClause) return { first, end, worth: WORTH.clause, mark: "" };
  if (nextVerb(words, 0, first) < first || words[previousPause(words, end)].kind === "conjunction")
    return undefined;
  const isTag = end === first + 1 && words[first].kind === "number";
  return { first, end, worth: isTag ? WORTH.tag : WORTH.description, mark: "" };
}

/** Whether the words before `end` name something, and not a time as "Last week," does. */
function isSubject(words: Word[], end: number): boolean {
  const isTime = ({ traits, text }: Word) =>
    traits & (TRAIT.calendar | TRAIT.weekday) || TIME.test(text);
  return end > 1 && OPENS_SUBJECT.has(words[0].kind) && !words.slice(0, end).some(isTime);
}

/** The next verb that directly follows a pause, or the number of words. */
function nextResumption(words: Word[], from: number): number {
  let index = nextPause(words, from);
  while (index < words.length && !words[index].isVerb) index = nextPause(words, index);
  return index;
}

const PRECEDES_DAY = new Set([
  "past",
  "preterite",
  "noun",
  "plural",
  "either",
  "eithers",
  "number",
  "particle",
]);

/** The one weekday on which something happened: "on Monday signed", "died Monday night". */
function day({ words, main }: Outline, first: number): Aside | undefined {
  let place = words[first].text === "on" ? first + 1 : first;
  if (words[place].text === "late" || words[place].text === "early") place++;
  if (words[place]?.kind !== "day" || main === words.length || !isPast(words[main]))
    return undefined;
  const end =
    place + (/^(?:morning|afternoon|evening|night)$/.test(words[place + 1]?.text) ? 2 : 1);
  const next = words[end];
  if (
    !next ||
    next.pause === "dash" ||
    next.pause === "stop" ||
    next.kind === "number" ||
    next.traits & TRAIT.calendar
  )
    return undefined;
  // Not "Super Tuesday", "the rainy Sunday game" or "from Monday".
  const isFree =
    place > first ||
    end === main ||
    first === main + 1 ||
    (PRECEDES_DAY.has(words[first - 1].kind) && (next.pause || next.kind === "preposition"));
  if (
    !isFree ||
    (words[first].text !== "on" && words[first - 1].kind === "preposition") ||
    (end < main && !next.pause && next.kind !== "adverb") ||
    (next.pause && end <= main)
  )
    return undefined;
  // "Did not vote on Monday" and "agreed to close on Monday" need their day.
  const limits = ({ cues, kind, text }: Word, index: number) =>
    (kind === "day" && index !== place) ||
    (index <= end + 1 && cues & (CUE.negation | CUE.scope | CUE.linking)) ||
    (index > main && index < first && (kind === "to" || LOOKS_AHEAD.test(text)));
  return words.some(limits)
    ? undefined
    : { first, end, worth: WORTH.day, mark: next.pause ? "," : "" };
}

function isPast({ kind, text }: Word): boolean {
  return kind === "past" || kind === "preterite" || text === "was" || text === "were";
}

/** Openings that set the scene. "In 2009,", "In Texas," and "Under the plan," limit the claim, and stay. */
const SETS_SCENE =
  /^(?:(?:\S+ ){0,4}(?:after|before) |as (?!of |a |an |many |much )|amid |despite |in (?:an? |the wake )|on \w+day |(?!during|assuming|including|starting|beginning)\w+ing )/;

function opening({ words, isParsed, main }: Outline): Aside | undefined {
  if (!isParsed || main === words.length || LOOKS_AHEAD.test(words[main].text)) return undefined;
  const end = previousPause(words, main);
  if (words[end].pause !== "comma" || pausesAt(words, main) || !OPENS_SUBJECT.has(words[end].kind))
    return undefined;
  const begins = words
    .slice(0, Math.min(end, 6))
    .map(({ text }) => `${text} `)
    .join("");
  if (
    !SETS_SCENE.test(begins) ||
    (words[0].kind !== "preposition" &&
      words[0].kind !== "gerund" &&
      !/ (?:after|before) /.test(begins))
  )
    return undefined;
  const subject = words.slice(end, main);
  // The subject may be the end of a list: "After the vote, France, Spain and Italy left".
  if (nextPause(words, 0) < end && subject.some(({ kind }) => kind === "conjunction"))
    return undefined;
  const pointsBack = words
    .slice(end, main + 5)
    .some(
      ({ traits, text }, index) =>
        traits & (TRAIT.personal | TRAIT.pointing) ||
        text === "there" ||
        (text === "the" && words[end + index + 1]?.kind !== "name"),
    );
  // A lone surname may have been introduced by what is dropped.
  return pointsBack ||
    (subject.length === 1 &&
      subject[0].kind === "name" &&
      words.slice(0, end).some(({ text }) => text === subject[0].text))
    ? undefined
    : { first: 0, end, worth: WORTH.opening, mark: "" };
}
