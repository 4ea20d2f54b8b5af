import { TRAIT } from "../text/traits.ts";
import { CUE } from "./cues.ts";
import { chanceOfEnd, type Outline, statementOf } from "./outline.ts";
import { nextPause, nextVerb, pausesAt, previousPause, type Span } from "./spans.ts";
import type { Word } from "./words.ts";

/** A stretch that opens with one of these is no speaker. */
const NO_SPEAKER = new Set([
  "relative",
  "subordinator",
  "conjunction",
  "gerund",
  "preposition",
  "to",
  "that",
  "adverb",
]);
/** Past its verb, these say only when and where a speaker spoke. */
const CIRCUMSTANCE = new Set(["day", "preposition", "subordinator", "gerund", "adverb"]);

/** In words. */
const LONGEST_SPEAKER = 10;
const MAY_REPORT = new Set(["past", "preterite", "verbs", "eithers"]);

/** The first clause that follows a statement and says whose it is: "police said", "according to a study". */
export function attributionOf(outline: Outline): Span | undefined {
  const { words, isParsed } = outline;
  for (let first = statementOf(outline) + 1; first < words.length; first++) {
    if (words[first].isEnclosed) continue;
    if (words[first].text === "according") return { first, end: endOfSource(outline, first) };
    if (!pausesAt(words, first)) continue;
    const end = nextPause(words, first);
    const span = isParsed ? speakerIn(outline, first, end) : unparsedIn(words, first, end);
    if (span) return span;
  }
  return undefined;
}

/** A long attribution that begins with its verb, cut to its first phrase: "according to a new study". */
export function shortened({ words, isParsed }: Outline, { first, end }: Span): Span {
  if (isParsed && !(words[first].cues & CUE.attribution)) return { first, end };
  let cue = first;
  while (cue < end && !(words[cue].cues & CUE.attribution)) cue++;
  for (let gap = cue + 4; gap < end - 1; gap++) {
    const { traits, kind, text, isEnclosed } = words[gap];
    const beginsPhrase = isParsed
      ? text !== "of" && (kind === "preposition" || kind === "past" || kind === "relative")
      : traits & TRAIT.stop && text.length > 3;
    if (beginsPhrase && !isEnclosed && !(words[gap - 1].traits & (TRAIT.stop | TRAIT.weekday)))
      return { first, end: gap };
  }
  return { first, end };
}

/** Without grammar, any stretch between pauses that has a word of attribution and opens no quotation. */
function unparsedIn(words: Word[], first: number, end: number): Span | undefined {
  const isOpen = words
    .slice(first, end)
    .some(({ cues, isEnclosed }) => cues & CUE.attribution && !isEnclosed);
  return isOpen && words[end]?.pause !== "stop" ? { first, end } : undefined;
}

function speakerIn(outline: Outline, first: number, end: number): Span | undefined {
  const { words, main } = outline;
  let verb = first;
  while (verb < end && !reports(words, verb, end)) verb++;
  if (verb === end) return unlistedIn(outline, first, end);
  if (
    (verb === main && (verb === first || verb + 4 < words.length)) ||
    hasComplement(words, verb, end)
  )
    return undefined;
  if (verb > first && words[first].kind === "conjunction") {
    // The last of several speakers, unless it is a new clause: "but they said".
    const start = previousPause(words, previousPause(words, first));
    const isList =
      words[first].text === "and" && start > main && nextVerb(words, start, verb) === verb;
    return isList ? { first: start, end: endOfVerb(words, verb, end) } : undefined;
  }
  if (verb > first) {
    const isSpeaker =
      !NO_SPEAKER.has(words[first].kind) || (verb + 1 === end && !words[verb].awaited);
    return isSpeaker ? { first, end: endOfVerb(words, verb, end) } : undefined;
  }
  if (verb + 1 < end && !CIRCUMSTANCE.has(words[verb + 1].kind))
    return { first, end: endOfSource(outline, first) };
  // "…, Ann Lee, a spokeswoman, said."
  return { first: Math.max(main + 1, previousPause(words, previousPause(words, first))), end };
}

/** A short clause whose verb has nothing after it but a day reports what went before: "a new study finds". */
function unlistedIn({ words, main }: Outline, first: number, end: number): Span | undefined {
  let verb = nextVerb(words, first + 1, end);
  if (
    verb === end &&
    end === words.length &&
    end > first + 1 &&
    MAY_REPORT.has(words[end - 1].kind)
  )
    verb--;
  const isLast =
    verb < end && (verb + 2 >= end || (words[end - 1].kind === "day" && verb + 4 >= end));
  if (
    !isLast ||
    verb <= main ||
    verb - first > LONGEST_SPEAKER ||
    words[first].pause === "stop" ||
    NO_SPEAKER.has(words[first].kind)
  )
    return undefined;
  return words[verb].awaited && words[verb].awaited !== words[first].awaited
    ? undefined
    : { first, end };
}

/** Whether a claim follows the verb, which then is not about what went before. */
function hasComplement(words: Word[], verb: number, end: number): boolean {
  const next = nextVerb(words, verb + 1, end);
  if (next === end || words[next].isEnclosed) return false;
  const { awaited } = words[next];
  return (
    awaited === "that" ||
    (awaited === "said" && !words.slice(verb, verb + 3).some(({ text }) => text === "in"))
  );
}

/** Where a speaker's clause may close: after the verb, unless its object follows. */
function endOfVerb(words: Word[], verb: number, end: number): number {
  let last = verb + 1;
  if (last < end && words[last].kind === "name")
    while (words[last]?.kind === "name" && last < end) last++;
  return last < end && CIRCUMSTANCE.has(words[last].kind) && words[last].text !== "of" ? last : end;
}

function reports(words: Word[], index: number, end: number): boolean {
  const { cues, isVerb, isEnclosed, kind } = words[index];
  return (
    (cues & CUE.attribution) !== 0 &&
    !isEnclosed &&
    (isVerb || kind === "past" || kind === "preterite" || index + 1 === end)
  );
}

/** Where the name of a source ends, short of a closing "on Monday". */
function endOfSource(outline: Outline, first: number): number {
  const { words } = outline;
  let end = nextPause(words, first);
  while (end < words.length && chanceOfEnd(outline, end) < 0.3) end = nextPause(words, end);
  const isDated =
    words[end - 1].kind === "day" && words[end - 2].text === "on" && words[end - 3].kind !== "past";
  return isDated ? end - 2 : end;
}
