import { TRAIT } from "../text/traits.ts";
import { CUE, ESSENTIAL } from "./cues.ts";
import { chanceOfEnd, type Outline } from "./outline.ts";
import {
  cuesIn,
  isBetween,
  nextPause,
  nextVerb,
  previousPause,
  type Span,
  setOf,
  someIn,
} from "./spans.ts";
import type { Cut } from "./wording.ts";
import type { Word } from "./words.ts";

// A break is where a sentence stops short with "…". It may then resume, with spans that it cannot do without.

/** What each fault is as bad as, in words of room left unused. Set by reading. */
const FAULT = {
  ellipsis: 2,
  resumed: 1,
  unfinished: 9,
  unpaused: 3,
  hanging: 18,
  verbless: 16,
  stub: 5,
  essential: 2,
  compound: 22,
  midPhrase: 34,
  nonsense: 60,
};
const STUB_WORDS = 4;
/** How far a word such as "first" reaches: "the first states to approve same-sex marriage". */
const LIMITED_WORDS = 7;
/** These mostly go with a figure or a date: "at least 20", "last week". */
const COUNTS = /^(?:least|more|last)$/;
/** From this chance of being complete, a statement is joined to its attribution with a plain comma. */
const FLUENT_CHANCE = 0.7;
/** A word of these kinds leaves the reader waiting: "protests sparked…". */
const HANGS = setOf("past preterite gerund verb verbs be adjective");
const NEEDS_MORE =
  /^(in (connection|preparation|response|exchange|favou?r|front|charge)|as (part|well)|a (number|series|lot))$/;
const WHERE_OR_WHEN = setOf("after amid as at during following in near on when while");
const LEADS_ON = setOf("determiner possessive preposition conjunction to");
const NOMINAL = setOf("name noun plural either eithers adjective number possessive");

/** How badly a break at `gap` reads, in words. */
export function faultsOfBreak(outline: Outline, gap: number, spans: Span[]): number {
  const { words, isParsed, main } = outline;
  const [last, next] = [words[gap - 1], words[gap]];
  let faults = FAULT.ellipsis + spans.length * FAULT.resumed;
  const dropped = cuesIn(words, gap, spans.length > 0 ? spans[0].first : nextPause(words, gap));
  if (dropped & ESSENTIAL & ~CUE.attribution) faults += FAULT.essential;
  if (isHalfPair(words, gap) || losesLimit(words, gap)) return faults + FAULT.nonsense;
  if (owesVerb(words, gap)) faults += FAULT.verbless;
  if (!next.pause) {
    const splitsName = last.hasCapital && next.hasCapital && next.kind !== "day";
    if (splitsName || LEADS_ON.has(last.kind) || last.traits & TRAIT.title)
      return faults + FAULT.nonsense;
    if (spans.length === 0 && isCompound(last, next)) return faults + FAULT.compound;
    if (isOnePhrase(last, next)) return faults + FAULT.midPhrase;
    if (hangs(words, gap)) faults += FAULT.hanging;
    // A few words of a new clause promise more than they tell: "…, a move…".
    const begun = previousPause(words, gap);
    if (begun > main + 1 && gap - begun < STUB_WORDS) faults += FAULT.stub;
  }
  // Without a cutter, a stop word is the only sign that a phrase begins.
  const guess = next.pause ? 1 : next.traits & TRAIT.stop ? 0 : -1;
  const doubt = isParsed
    ? FAULT.unfinished * (1 - chanceOfEnd(outline, gap))
    : FAULT.unpaused * (1 - guess);
  // Resuming after half a clause reads worse than stopping there.
  return faults + doubt * (1 + spans.length);
}

/** Whether a clause has begun and its verb is still to come: "…as the crisis…". */
function owesVerb(words: Word[], gap: number): boolean {
  const verb = nextVerb(words, gap, words.length);
  const { awaited } = words[gap];
  const isOpen = awaited !== "" && awaited !== "said";
  return isOpen && verb < words.length && words[verb].awaited === awaited;
}

/** Whether the last word leaves the reader waiting: "protests sparked…", "to curb…", "a series…". */
function hangs(words: Word[], gap: number): boolean {
  const [before, last, next] = [words[Math.max(0, gap - 2)], words[gap - 1], words[gap]];
  const isNoun = last.kind === "gerund" && before.kind === "determiner" && !NOMINAL.has(next.kind);
  const isInfinitive =
    (before.kind === "to" || before.kind === "auxiliary") && last.kind === "either";
  return (
    last.isVerb ||
    isInfinitive ||
    (HANGS.has(last.kind) && !isNoun) ||
    next.text === "of" ||
    NEEDS_MORE.test(`${before.text} ${last.text}`)
  );
}

/** "The largest gap…" would lose "in seven years", "will not refer patients…" its "for surgery". */
function losesLimit(words: Word[], gap: number): boolean {
  if (words[gap].pause) return false;
  const first = Math.max(previousPause(words, gap), gap - LIMITED_WORDS);
  const needsLimit = ({ cues, text }: Word) =>
    cues & (CUE.scope | CUE.negation) && !COUNTS.test(text);
  return words[gap].text === "per" || someIn(words, first, gap, needsLimit);
}

/** "A hurricane…" for "a hurricane season" is poor, but says more than breaking off before the phrase. */
function isCompound({ kind, traits }: Word, next: Word): boolean {
  return (
    (kind === "noun" || kind === "either") &&
    !(traits & TRAIT.stop) &&
    NOMINAL.has(next.kind) &&
    !next.isVerb
  );
}

/** "From 64…" lacks its "to", and "Walk…" its "of Fame". */
function isHalfPair(words: Word[], gap: number): boolean {
  const last = words[gap - 1];
  if (isBetween(words, gap)) return true;
  if (last.kind === "number") return gap > 1 && words[gap - 2].text === "from";
  return last.hasCapital && words[gap].text === "of" && words.at(gap + 1)?.hasCapital === true;
}

function isOnePhrase(last: Word, next: Word): boolean {
  if (last.traits & TRAIT.stop) return true;
  if (last.traits & TRAIT.number && !(next.traits & TRAIT.stop)) return true;
  if (last.kind === "adverb") return next.kind !== "preposition" && next.kind !== "conjunction";
  return NOMINAL.has(last.kind) && NOMINAL.has(next.kind) && !next.isVerb;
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
