import { TRAIT } from "../text/traits.ts";
import { CUE, ESSENTIAL } from "./cues.ts";
import { whatFollows } from "./cutter/cuts.ts";
import { chanceOfBreak, chanceOfEnd, type Outline } from "./outline.ts";
import { cuesIn, isBetween, nextPause, previousPause, type Span, setOf, someIn } from "./spans.ts";
import type { Cut } from "./wording.ts";
import type { Word } from "./words.ts";

// A break is where a sentence stops short with "…". It may then resume, with spans that it cannot do without.

/** What each fault is as bad as, in words of room left unused. Set by reading. */
const FAULT = {
  ellipsis: 2,
  resumed: 1,
  essential: 2,
  /** For each unit of the negative logarithm of the chance that a reader accepts the break. */
  doubt: 14,
  unpaused: 3,
  midPhrase: 34,
  nonsense: 60,
  /** After "the" or "to". */
  hanging: 150,
};
/** How far a word such as "first" reaches: "the first states to approve same-sex marriage". */
const LIMITED_WORDS = 7;
/** These mostly go with a figure or a date: "at least 20", "last week". */
const COUNTS = /^(?:least|more|last)$/;
/** From this chance of being complete, a statement is joined to its attribution with a plain comma. */
const FLUENT_CHANCE = 0.7;
/** Added to each chance of a break. Where all are poor, the one that tells most is best. */
const LEAST_CHANCE = 0.03;
const LEADS_ON = setOf(
  "determiner possessive preposition conjunction subordinator relative that to auxiliary be",
);
const LISTED = setOf("determiner noun plural either eithers");
const PLURAL = setOf("plural eithers");
const COUNTS_THEM = setOf("number determiner possessive");
const WHERE_OR_WHEN = setOf("after amid as at during following in near on when while");

/** How badly a break at `gap` reads, in words. */
export function faultsOfBreak(outline: Outline, gap: number, spans: Span[]): number {
  const { words, isParsed } = outline;
  let faults = FAULT.ellipsis + spans.length * FAULT.resumed;
  const dropped = cuesIn(words, gap, spans.length > 0 ? spans[0].first : nextPause(words, gap));
  if (dropped & ESSENTIAL & ~CUE.attribution) faults += FAULT.essential;
  if (isBetween(words, gap) || losesLimit(words, gap) || splitsList(words, gap))
    faults += FAULT.nonsense;
  const doubt = isParsed ? fittedFault(outline, gap) : guessedFault(words[gap - 1], words[gap]);
  // Resuming after half a clause reads worse than stopping there.
  return faults + doubt * (1 + spans.length / 2);
}

function fittedFault(outline: Outline, gap: number): number {
  const { words } = outline;
  if (!words[gap].pause && LEADS_ON.has(words[gap - 1].kind)) return FAULT.hanging;
  return -FAULT.doubt * Math.log(Math.min(1, chanceOfBreak(outline, gap) + LEAST_CHANCE));
}

/** Without a cutter, a pause or a stop word is the only sign that a phrase begins. */
function guessedFault(last: Word, next: Word): number {
  if (next.pause) return 0;
  if ((last.hasCapital && next.hasCapital) || last.traits & TRAIT.title) return FAULT.nonsense;
  if (last.traits & TRAIT.stop) return FAULT.midPhrase;
  if (next.traits & TRAIT.stop) return FAULT.unpaused;
  return last.traits & TRAIT.number ? FAULT.midPhrase : 2 * FAULT.unpaused;
}

/** "The largest gap…" would lose "in seven years", "will not refer patients…" its "for surgery". */
function losesLimit(words: Word[], gap: number): boolean {
  if (words[gap].pause) return false;
  const first = Math.max(previousPause(words, gap), gap - LIMITED_WORDS);
  const needsLimit = ({ cues, text }: Word) =>
    cues & (CUE.scope | CUE.negation) && !COUNTS.test(text);
  return (
    words[gap].text === "per" || saysWhich(words, gap) || someIn(words, first, gap, needsLimit)
  );
}

/** "A crackdown on parents…" is one on all of them, without its "who refuse vaccines". */
function saysWhich(words: Word[], gap: number): boolean {
  if (words[gap].text !== "who" || gap < 2 || !PLURAL.has(words[gap - 1].kind)) return false;
  return !someIn(words, Math.max(0, gap - 3), gap, ({ kind }) => COUNTS_THEM.has(kind));
}

/** "Killed 49 lions…" would lose "tigers and other animals", and "kept its cast…" its "but been revamped". */
function splitsList(words: Word[], gap: number): boolean {
  const { pause, kind, cues } = words[gap];
  if (!pause) return (cues & CUE.contrast) !== 0;
  const goesOn = pause === "comma" && LISTED.has(kind) && LISTED.has(words[gap - 1].kind);
  return goesOn && ["and", "list"].includes(whatFollows(words, gap));
}

/** "A did B, police said…" where that reads well, and otherwise "A did B…, police said." */
export function cutsOfBreak(outline: Outline, gap: number, spans: Span[]): Cut[] {
  const { words } = outline;
  const { end } = words[words.length - 1];
  const isFluent = spans.length === 1 && joinsFluently(outline, gap, spans[0]);
  const cuts: Cut[] = [];
  let from = gap;
  for (const span of spans) {
    const mark = isFluent ? "," : words[span.first].pause ? "…," : "…";
    cuts.push({ start: words[from - 1].end, end: words[span.first].start, mark });
    from = span.end;
  }
  if (from < words.length) {
    const { pause, kind, text } = words[from];
    const isClosed =
      spans.length > 0 && !isFluent && (pause !== "" || kind === "day" || text === "on");
    cuts.push({ start: words[from - 1].end, end, mark: isClosed ? "." : "…" });
  } else if (isFluent) cuts.push({ start: end - 1, end, mark: "…" });
  return cuts;
}

/** Whether the statement is complete at the gap, and no wider for what it loses. */
function joinsFluently(outline: Outline, gap: number, { first, end }: Span): boolean {
  const { source, words } = outline;
  return (
    source[words[words.length - 1].end - 1] === "." &&
    words[first].pause === "comma" &&
    (words[gap].pause !== "" || words[gap].kind === "day" || WHERE_OR_WHEN.has(words[gap].text)) &&
    !(cuesIn(words, first, end) & (CUE.condition | CUE.refutation)) &&
    !(cuesIn(words, 0, first) & (CUE.negation | CUE.scope | CUE.future)) &&
    !(cuesIn(words, gap, first) & ESSENTIAL) &&
    chanceOfEnd(outline, gap) >= FLUENT_CHANCE
  );
}
