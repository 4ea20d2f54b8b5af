import { CUE } from "./cues.ts";
import { MEASURES_TIME } from "./cutter/debts.ts";
import { LIMITED_WORDS } from "./cutter/verdict.ts";
import { splitsList } from "./lists.ts";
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
import type { Word } from "./words.ts";

// A break can leave a whole phrase that claims more than its sentence did. cutter/narrowing.ts weighs
// the doubtful ones. These are too rare among the labels to be fitted, and too harmful to be risked.

/** These mostly go with a figure or a date: "at least 20", "last week". */
const COUNTS = /^(?:least|more|last)$/;
const LIMITS = setOf("in since");
const STATES = setOf("adjective past preposition");
const PLURAL = setOf("plural eithers");
const COUNTS_THEM = setOf("number determiner possessive");
/** A word, and the later one that begins what completes it: "banned … from travelling". */
const PAIRS: [opener: RegExp, closer: string][] = [
  [
    /^(?:ban|bar|block|disqualif|exclud|exempt|forbid|keep|kept|prevent|prohibit|stop)\w{0,4}$/,
    "from",
  ],
  [
    /^(?:allow|ask|authori[sz]|enabl|forc|instruct|need|order|persuad|prompt|requir|urg|want)(?:e?[sd]?|ing)$/,
    "to",
  ],
  [/^(?:sought|tried|tries|trying)$/, "to"],
  [/^(?:would|could)$/, "under"],
  [/^(?:better|bigger|faster|greater|higher|larger|less|lower|smaller|worse)$/, "than"],
  [/^(?:agreement|compromise|deal)$/, "on"],
  [/^both$/, "as"],
  [/^so$/, "that"],
];

/** Whether the words between `gap` and the first span hold a limit on what the words before them claim. */
export function losesLimit(words: Word[], gap: number, spans: Span[]): boolean {
  const end = spans[0]?.first ?? words.length;
  return (
    someIn(words, gap, end, (_, index) => opensOtherSide(words, index)) ||
    spans.some(({ first }) => hangsOnCut(words, gap, first)) ||
    losesWhile(words, gap) ||
    isBetween(words, gap) ||
    splitsPair(words, gap, end) ||
    splitsList(words, gap) ||
    (!words[gap].pause &&
      (losesScope(words, gap) ||
        losesPoint(words, gap) ||
        losesOffence(words, gap) ||
        saysWhich(words, gap) ||
        splitsWhich(words, gap)))
  );
}

/** "He led in the polls…" would lose "but lost the vote", and "pay up…" its "or we will sue". */
function opensOtherSide(words: Word[], index: number): boolean {
  const { text, isEnclosed } = words[index];
  return !isEnclosed && (text === "but" || (text === "or" && words[index + 1]?.kind === "pronoun"));
}

/**
 * "…, citing poor health" tells of whoever acted last, and in "…, which are rare, according to a
 * study", the study may vouch for that clause alone.
 */
export function hangsOnCut(words: Word[], gap: number, resumed: number): boolean {
  const { kind, text } = words[resumed];
  const opensClause = ({ pause, kind, text }: Word) =>
    text === "which" || (pause && (kind === "relative" || text === "and"));
  const mayHang =
    text === "according"
      ? someIn(words, gap, resumed, opensClause)
      : kind === "relative" || kind === "gerund";
  return mayHang && someIn(words, gap, resumed, ({ isVerb, kind }) => isVerb || kind === "past");
}

/** "Drove while drunk" and "jailed for a year while he awaits trial" hold only then. */
function losesWhile(words: Word[], gap: number): boolean {
  if (words[gap].pause) return false;
  const isDenied = cuesIn(words, previousPause(words, gap), gap) & CUE.negation;
  const limits = ({ text }: Word, index: number) =>
    text === "while" &&
    (isDenied || MEASURES_TIME.test(words[index - 1].text) || STATES.has(words[index + 1]?.kind));
  return someIn(words, gap, nextPause(words, gap), limits);
}

function splitsPair(words: Word[], gap: number, end: number): boolean {
  // "Wants Jo Orm, the mayor of Varda, to attend".
  const pastAside = words[gap].pause ? nextPause(words, gap) : end;
  return PAIRS.some(([opener, closer]) => {
    const closes = ({ text }: Word) => text === closer;
    // Further on, a preposition mostly belongs to something else.
    const reach = /^(?:from|to|on)$/.test(closer) ? Math.min(end, gap + LIMITED_WORDS) : end;
    const closesPastAside = pastAside < end && closes(words[pastAside]);
    if (!(closesPastAside || someIn(words, gap, reach, closes))) return false;
    const since = words.findLastIndex((word, index) => index < gap && closes(word));
    return someIn(words, since + 1, gap, ({ text }) => opener.test(text));
  });
}

/** "The largest gap…" would lose "in seven years", "will not refer patients…" its "for surgery". */
function losesScope(words: Word[], gap: number): boolean {
  const limit = words.findLastIndex(({ text }, index) => index < gap && LIMITS.has(text));
  const first = Math.max(previousPause(words, gap), gap - LIMITED_WORDS, limit);
  const needsLimit = ({ cues, text }: Word) =>
    cues & (CUE.scope | CUE.negation) && !COUNTS.test(text);
  // "Complied with the rules in reporting a payment" is not "complied with the rules".
  const namesOccasion = words[gap].text === "in" && words[gap + 1]?.kind === "gerund";
  return words[gap].text === "per" || namesOccasion || someIn(words, first, gap, needsLimit);
}

/** A surprise is one as a whole, and a claim that names no one holds only where it says. */
function losesPoint(words: Word[], gap: number): boolean {
  const isWonder = ({ text }: Word, index: number) =>
    (/^surprised?$/.test(text) && words[index - 1]?.kind !== "determiner") ||
    (text === "believe" && words[index + 1].text === "it");
  const isName = ({ kind }: Word) => kind === "name";
  const isGeneral =
    !someIn(words, 0, gap, isName) &&
    someIn(words, 0, gap, ({ text }) => text === "is" || text === "are");
  const losesPlace = someIn(
    words,
    gap,
    nextPause(words, gap),
    ({ text }, index) => text === "in" && someIn(words, index, index + 3, isName),
  );
  return someIn(words, 0, gap, isWonder) || (isGeneral && losesPlace);
}

/**
 * "Charged for sending messages…" would lose "urging a friend to die", which was the offence. In "A man
 * jailed for killing a nurse is charged with murder…", the old offence would pass for the new one.
 */
function losesOffence(words: Word[], gap: number): boolean {
  const namesDeed = ({ text }: Word, index: number) =>
    text === "for" &&
    words[index + (words[index + 1].kind === "adverb" ? 2 : 1)]?.kind === "gerund";
  const deed = words.findLastIndex((word, index) => index < gap && namesDeed(word, index));
  if (deed < 0) return false;
  if (/gerund|relative|that/.test(words[gap].kind)) return deed >= previousPause(words, gap);
  return /^(?:for|in|over)$/.test(words[gap].text) && nextVerb(words, deed, gap) < gap;
}

/** "A crackdown on parents…" is one on all of them, without its "who refuse vaccines". */
function saysWhich(words: Word[], gap: number): boolean {
  if (words[gap].text !== "who" || gap < 2 || !PLURAL.has(words[gap - 1].kind)) return false;
  return !someIn(words, Math.max(0, gap - 3), gap, ({ kind }) => COUNTS_THEM.has(kind));
}

/** "People who were hurt…" would lose "and helped the police". */
function splitsWhich(words: Word[], gap: number): boolean {
  return (
    someIn(words, previousPause(words, gap) + 1, gap, ({ text }) => text === "who") &&
    someIn(words, gap, nextPause(words, gap), ({ kind }) => kind === "conjunction")
  );
}
