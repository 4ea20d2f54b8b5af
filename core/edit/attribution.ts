import { TRAIT } from "../text/traits.ts";
import { CUE } from "./cues.ts";
import { isQuotationMark } from "./enclosures.ts";
import { type Outline, statementOf } from "./outline.ts";
import { nextPause, nextVerb, pausesAt, previousPause, type Span, setOf, someIn } from "./spans.ts";
import type { Word } from "./words.ts";

/** A stretch that opens with one of these names no speaker. */
const NO_SPEAKER = setOf("relative subordinator conjunction gerund preposition to that adverb");
/** Past its verb, these say only when and where a speaker spoke. */
const CIRCUMSTANCE = setOf("day preposition subordinator gerund");
const NAMES_SPEAKER = setOf(
  "determiner name noun plural either eithers adjective number possessive pronoun",
);
/** What follows these is who was told, and never who spoke. */
const TAKES_HEARER = setOf("tell tells told");
const TOLD = setOf("at during in on");
const BEGINS_DETAIL = setOf("preposition past relative that");
const MAY_BE_TENSED = setOf("past preterite verbs eithers");
/** These report only at the edge of a remark: "…, records show". Elsewhere they are plain verbs. */
const REMARKS =
  /^(?:add|admit|allege|conclude|declare|disclose|explain|find|found|indicate|learn|note|observe|recall|reveal|show|suggest|write)(?:s|t?e?d)?$/;
/** In words. */
const LONGEST_SPEAKER = 10;
const SHORTEST_SOURCE = 4;

/** The first clause that follows a statement and says whose it is: "police said", "according to a study". */
export function attributionOf(outline: Outline): Span | undefined {
  const { words, isParsed } = outline;
  let guessed: Span | undefined;
  for (let first = statementOf(outline) + 1; first < words.length; first++) {
    if (opensSource(words[first])) return sourceFrom(words, first);
    if (!pausesAt(words, first) || words[first].pause === "stop") continue;
    const end = nextPause(words, first);
    const span = (isParsed ? speakerIn : unparsedIn)(outline, first, end);
    if (span) return span;
    if (isParsed) guessed ??= unlistedIn(outline, first, end);
  }
  return guessed;
}

/** "According to…", "in the view of…". */
function opensSource({ text, kind, cues, pause, isEnclosed }: Word): boolean {
  const isViewpoint = pause !== "" && kind === "preposition" && (cues & CUE.attribution) !== 0;
  return (text === "according" || isViewpoint) && !isEnclosed;
}

/** An attribution that begins with its verb, cut to its first phrase: "according to a new study". */
export function shortened({ words, isParsed }: Outline, { first, end }: Span): Span {
  const isVerbFirst = someIn(
    words,
    first,
    first + (isParsed ? 1 : 2),
    ({ cues }) => cues & CUE.attribution,
  );
  for (
    let gap = first + SHORTEST_SOURCE + (isParsed ? 0 : 2);
    isVerbFirst && gap < end - 1;
    gap++
  ) {
    const { traits, kind, text, pause, isEnclosed } = words[gap];
    const opensPhrase = isParsed
      ? text !== "of" && text !== "with" && BEGINS_DETAIL.has(kind)
      : traits & TRAIT.stop && text.length > 3;
    const endsPhrase =
      !(words[gap - 1].traits & (TRAIT.stop | TRAIT.weekday)) &&
      !/past|adjective/.test(words[gap - 1].kind);
    if ((pause || opensPhrase) && endsPhrase && !isEnclosed) return { first, end: gap };
  }
  return { first, end };
}

/** Without grammar: a stretch between pauses, near the end, with a word of attribution at either edge. */
function unparsedIn({ words }: Outline, first: number, end: number): Span | undefined {
  const attributes = ({ cues, isEnclosed }: Word) => cues & CUE.attribution && !isEnclosed;
  const isAtEdge =
    someIn(words, first, Math.min(first + 2, end), attributes) ||
    someIn(words, Math.max(first, end - 2), end, attributes);
  const isNearEnd =
    end === words.length ||
    (words[end].pause === "comma" && nextPause(words, end) === words.length);
  return isAtEdge && isNearEnd ? { first, end } : undefined;
}

function speakerIn(outline: Outline, first: number, end: number): Span | undefined {
  const { words, main } = outline;
  let verb = first;
  while (verb < end && !reports(words, verb, end)) verb++;
  if (verb === end) return undefined;
  // "Said Monday in a ruling" has only a clause for its object, where "announced" may have a thing.
  const isBare =
    words[verb].text === "said" && CIRCUMSTANCE.has(words[verb + 1]?.kind) && end === words.length;
  const opensStatement = verb === main && (verb === first || (verb + 4 < words.length && !isBare));
  if (
    opensStatement ||
    isInInnerClause(words, first, verb, end) ||
    (verb > first && (hasComplement(words, verb, end) || opensSpeech(outline, first, end)))
  )
    return undefined;
  const earlier = previousPause(words, previousPause(words, first));
  if (verb === first) {
    const isInverted =
      verb + 1 < end &&
      !CIRCUMSTANCE.has(words[verb + 1].kind) &&
      !TAKES_HEARER.has(words[verb].text);
    if (isInverted) return sourceFrom(words, first);
    // "…, Ann Lee, a spokeswoman, said."
    return { first: earlier > main ? earlier : previousPause(words, first) || first, end };
  }
  const span = { first, end: endOfClause(words, verb, end) };
  if (words[first].kind !== "conjunction") {
    // "Acting" and "leading" describe a speaker too.
    const opensName =
      words[first].kind === "gerund" && /name|noun|adjective/.test(words[first + 1].kind);
    return !NO_SPEAKER.has(words[first].kind) ||
      (opensName && words[verb].isVerb && !words[verb].awaited) ||
      (verb + 1 === end && !words[verb].awaited)
      ? span
      : undefined;
  }
  // The last of several speakers, unless it is a new clause: "but they said".
  const isList =
    words[first].text === "and" && earlier > main && nextVerb(words, earlier, verb) === verb;
  return isList ? { ...span, first: earlier } : undefined;
}

/** In "…, a step that came after the mayor announced a truce", no one vouches for what went before. */
function isInInnerClause(words: Word[], first: number, verb: number, end: number): boolean {
  const { awaited } = words[verb];
  const isInner = awaited !== "" && nextVerb(words, first, verb) < verb;
  return isInner && verb + 1 < end && /determiner|relative/.test(words[verb + 1].kind);
}

/** Whether the word is a verb of saying, in a stretch that ends at `end`. */
function reports(words: Word[], index: number, end: number): boolean {
  const { cues, isVerb, isEnclosed, kind, text, pause } = words[index];
  const isLast = index + 1 === end;
  // "An estimated 500" is no one's word.
  if (isEnclosed || (!pause && words[index - 1].kind === "determiner")) return false;
  if (cues & CUE.attribution) return isVerb || isLast || kind === "past" || kind === "preterite";
  if (!REMARKS.test(text)) return false;
  if (pause) return !isLast && words[index + 1].kind === "name";
  const isActive = NAMES_SPEAKER.has(words[index - 1].kind) || words[index - 1].kind === "day";
  return (
    isActive &&
    (isLast ||
      words[index + 1].kind === "day" ||
      words[index + 1].text === "to" ||
      (isVerb && TOLD.has(words[index + 1].text)))
  );
}

/** A short clause with next to nothing after its verb reports what went before: "a new study finds". */
function unlistedIn({ words, main }: Outline, first: number, end: number): Span | undefined {
  if (!NAMES_SPEAKER.has(words[first].kind) || words[first].isVerb) return undefined;
  if (someIn(words, first, end, (_, index) => reports(words, index, end))) return undefined;
  let verb = nextVerb(words, first + 1, end);
  if (
    verb === words.length &&
    verb > first + 1 &&
    MAY_BE_TENSED.has(words[verb - 1].kind) &&
    !words[verb - 1].text.includes("-")
  )
    verb--;
  if (verb >= end || (verb <= main && end < words.length) || verb - first > LONGEST_SPEAKER)
    return undefined;
  // In "…, 2019, elections and released", the verb has an earlier subject.
  if (words[verb - 1].kind === "conjunction") return undefined;
  const isLast = end - verb <= (words[end - 1].kind === "day" ? 4 : 2);
  const isSubordinate = words[verb].awaited !== "" && words[verb].awaited !== words[first].awaited;
  return isLast && !isSubordinate ? { first, end } : undefined;
}

/** Whether a quotation follows the clause, and none precedes it: `…, he said, "No."` */
function opensSpeech({ source, words }: Outline, first: number, end: number): boolean {
  return (
    end < words.length &&
    isQuotationMark(source, words[end].start) &&
    !isQuotationMark(source, words[first - 1].end - 1)
  );
}

/** Whether a claim follows the verb, which then is not about what went before. */
function hasComplement(words: Word[], verb: number, end: number): boolean {
  const next = nextVerb(words, verb + 1, end);
  if (next === end || words[next].isEnclosed) return false;
  // The verb of "in a ruling that could" or "and suggested" begins no claim.
  if (/that|relative|conjunction/.test(words[next - 1].kind)) return false;
  const { awaited } = words[next];
  return (
    awaited === "that" ||
    (awaited === "said" && !someIn(words, verb, verb + 3, ({ text }) => text === "in"))
  );
}

/** Where a speaker's clause may close: after the verb, and whoever was told. */
function endOfClause(words: Word[], verb: number, end: number): number {
  let gap = verb + 1;
  while (
    gap < end &&
    (words[gap].kind === "name" || (words[gap].hasCapital && words[gap].text === "today"))
  )
    gap++;
  const closes = gap < end && CIRCUMSTANCE.has(words[gap].kind) && words[gap].text !== "of";
  return closes && !words[gap].isEnclosed ? gap : end;
}

/** A source that follows its verb, with any description of it, short of a closing "on Monday". */
function sourceFrom(words: Word[], first: number): Span {
  let end = nextPause(words, first);
  while (words.at(end)?.pause === "comma" && describes(words, end)) end = nextPause(words, end);
  const isDated =
    end - first > SHORTEST_SOURCE && words[end - 1].kind === "day" && words[end - 2].text === "on";
  return {
    first,
    end: isDated && words[end - 3].kind !== "past" && !words[end - 2].isEnclosed ? end - 2 : end,
  };
}

function describes(words: Word[], first: number): boolean {
  const end = nextPause(words, first);
  return !NO_SPEAKER.has(words[first].kind) && nextVerb(words, first, end) === end;
}
