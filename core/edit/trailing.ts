import type { Analysis, Sentence } from "../text/analysis.ts";
import { TRAIT } from "../text/traits.ts";
import { type Aside, asidesOf, cutOf, lossOf } from "./asides.ts";
import { attributionOf, shortened } from "./attribution.ts";
import { CUE, cuePatternsOf, ESSENTIAL, LOOKS_AHEAD } from "./cues.ts";
import { type Form, withCuts } from "./form.ts";
import { chanceOfEnd, type Outline, outlineOf } from "./outline.ts";
import { type Qualifier, qualifiersOf } from "./qualifiers.ts";
import { WORTH_OF_END } from "./shorter.ts";
import { cuesIn, nextPause, previousPause, type Span, widthOf } from "./spans.ts";
import type { Cut } from "./wording.ts";
import type { Word } from "./words.ts";

/** What is left of a budget. Either may be infinite. */
export interface Room {
  words: number;
  characters: number;
}

/** Drop these asides, break off at this gap, and go on with these spans. */
interface Plan {
  asides: Aside[];
  gap: number;
  spans: Span[];
  loss: number;
}

/** What each fault is as bad as, in characters of room left unused. */
const FAULT = {
  ellipsis: 10,
  unfinished: 12,
  stub: 10,
  compound: 22,
  midPhrase: 60,
  resumed: 5,
  essential: 12,
};
/** What a form loses by breaking off before it says what happened. */
const NO_NEWS = 0.4;
const STUB_WORDS = 4;
/** From this chance of being complete, a statement is joined to its attribution with a plain comma. */
const FLUENT_CHANCE = 0.7;
/** No teaser is longer, and the search is quadratic. */
const MOST_WORDS = 400;

/** The best form within the room that breaks off at a phrase with "…". */
export function trailingForm(
  analysis: Analysis,
  sentence: Sentence,
  base: Form,
  room: Room,
): Form | undefined {
  const outline = outlineOf(analysis, sentence);
  const { words } = outline;
  if (words.length < 2) return undefined;
  const endsWithVerb =
    !outline.isParsed && cuePatternsOf(analysis.language).some(([cue]) => cue === CUE.opener);
  const whole = attributionOf(outline);
  const isCrowded =
    whole && widthOf(words, whole.first, whole.end) > Math.min(room.characters, room.words * 6) / 4;
  const attribution = isCrowded ? shortened(outline, whole) : whole;
  const qualifiers = qualifiersOf(outline, attribution, endsWithVerb);
  const asides = asidesOf(outline, sentence.source, base);
  // Plans are measured in the sentence's characters, roughly, and then worded to make sure.
  const perWord = base.text.length / base.words;
  const spare = widthOf(words, 0, words.length) - base.text.length;
  const width = Math.min(room.characters, (room.words + 3) * perWord) + Math.max(spare, 0);
  for (const { asides: dropped, gap, spans, loss } of plansWithin(
    outline,
    asides,
    qualifiers,
    width,
  )) {
    const cuts = [
      ...dropped.map((aside) => cutOf(words, aside)),
      ...trailingCuts(outline, sentence.source, gap, spans),
    ];
    if (
      !base.ranges.some(({ end }) => end >= words[gap - 1].end) ||
      (base.ranges[0].start > words[gap - 1].end && !base.cuts?.[0].by)
    )
      continue;
    const form = withCuts(analysis, sentence, base, cuts, loss);
    if (form.text.length <= room.characters && form.words <= room.words) return form;
  }
  return undefined;
}

/** Best first. */
function plansWithin(
  outline: Outline,
  asides: Aside[],
  qualifiers: Qualifier[],
  width: number,
): Plan[] {
  const { words } = outline;
  const total = widthOf(words, 0, words.length);
  const plans: Plan[] = [];
  let best = Number.POSITIVE_INFINITY;
  for (let gap = Math.min(words.length - 1, MOST_WORDS); gap > 0; gap--) {
    if (words[gap].isEnclosed) continue;
    const last = words[gap - 1];
    let used = last.column + last.end - last.start + 1;
    const spans = spansAfter(qualifiers, gap);
    if (!spans) continue;
    for (const { first, end } of spans) used += widthOf(words, first, end) + 2;
    let unused = total - used + FAULT.ellipsis + spans.length * FAULT.resumed;
    let loss = gap < Math.min(outline.main + 2, words.length - 1) || gap < 4 ? NO_NEWS : 0;
    const dropped: Aside[] = [];
    for (const aside of asides) {
      if (used <= width || aside.end >= gap) continue;
      dropped.push(aside);
      used -= widthOf(words, aside.first, aside.end);
      loss += lossOf(words, aside);
    }
    if (used > width) continue;
    if (loss + (WORTH_OF_END * unused) / total > best + NO_NEWS) break;
    unused += faultsAt(outline, gap, spans);
    loss += (WORTH_OF_END * unused) / total;
    best = Math.min(best, loss);
    plans.push({ asides: dropped, gap, spans, loss });
  }
  return plans.sort((a, b) => a.loss - b.loss);
}

/** What must follow a break at `gap`, or nothing when no form may break there. */
function spansAfter(qualifiers: Qualifier[], gap: number): Span[] | undefined {
  const spans: Span[] = [];
  for (const { from, cue, first, end, canFollow } of qualifiers) {
    if (gap <= from || gap > cue) continue;
    if (!canFollow || gap >= first) return undefined;
    const previous = spans.at(-1);
    if (previous && first <= previous.end) previous.end = Math.max(previous.end, end);
    else spans.push({ first, end });
  }
  return spans;
}

function faultsAt(outline: Outline, gap: number, spans: Span[]): number {
  const { words, isParsed, main } = outline;
  const next = words[gap];
  const rest = spans[0]?.first ?? nextPause(words, gap);
  let faults = cuesIn(words, gap, rest) & ESSENTIAL & ~CUE.attribution ? FAULT.essential : 0;
  if (!next.pause) {
    if (isCompound(words[gap - 1], next) && spans.length === 0) return faults + FAULT.compound;
    if (isOnePhrase(words[gap - 1], next)) return faults + FAULT.midPhrase;
    // A few words of a new clause promise more than they tell: "…, a move…".
    const begun = previousPause(words, gap);
    if (begun > main + 1 && gap - begun < STUB_WORDS) faults += FAULT.stub;
  }
  const guess = next.pause ? 1 : next.traits & TRAIT.stop ? 0.5 : 0;
  // What follows a break reads badly after half a clause.
  return (
    faults +
    FAULT.unfinished * (1 + 2 * spans.length) * (1 - (isParsed ? chanceOfEnd(outline, gap) : guess))
  );
}

const LEADS_ON = new Set(["possessive", "determiner", "preposition"]);
const NOMINAL = new Set([
  "name",
  "noun",
  "plural",
  "either",
  "eithers",
  "adjective",
  "number",
  "possessive",
]);

/** "A hurricane…" for "a hurricane season" is poor, but says more than breaking off before the phrase. */
function isCompound(last: Word, next: Word): boolean {
  return (
    (last.kind === "noun" || last.kind === "either") &&
    !(last.traits & TRAIT.stop) &&
    NOMINAL.has(next.kind) &&
    !next.isVerb
  );
}

function isOnePhrase(last: Word, next: Word): boolean {
  if (last.traits & (TRAIT.stop | TRAIT.title) || LEADS_ON.has(last.kind)) return true;
  if (last.traits & TRAIT.number && !(next.traits & TRAIT.stop)) return true;
  if (last.kind === "adverb") return next.kind !== "preposition" && next.kind !== "conjunction";
  if (last.hasCapital && next.hasCapital) return next.kind !== "day";
  return NOMINAL.has(last.kind) && NOMINAL.has(next.kind) && !next.isVerb;
}

/** "A did B, police said…" where that reads well, and otherwise "A did B…, police said." */
function trailingCuts(outline: Outline, source: string, gap: number, spans: Span[]): Cut[] {
  const { words } = outline;
  const isFluent =
    spans.length === 1 &&
    source[words[words.length - 1].end - 1] === "." &&
    words[spans[0].first].pause === "comma" &&
    !(cuesIn(words, spans[0].first, spans[0].end) & (CUE.condition | CUE.refutation)) &&
    chanceOfEnd(outline, gap) >= FLUENT_CHANCE &&
    !(cuesIn(words, 0, spans[0].first) & (CUE.negation | CUE.scope)) &&
    !words.slice(0, gap).some(({ text }) => LOOKS_AHEAD.test(text));
  const cuts: Cut[] = [];
  let from = gap;
  for (const { first, end } of spans) {
    const mark = isFluent ? "," : words[first].pause ? "…," : "…";
    cuts.push({ start: words[from - 1].end, end: words[first].start, mark });
    from = end;
  }
  const mark =
    isFluent ||
    spans.length === 0 ||
    (from < words.length &&
      !words[from].pause &&
      words[from].kind !== "day" &&
      words[from].text !== "on")
      ? "…"
      : ".";
  const last = words[words.length - 1];
  if (from < words.length) cuts.push({ start: words[from - 1].end, end: last.end, mark });
  else if (isFluent) cuts.push({ start: last.end - 1, end: last.end, mark });
  return cuts;
}
