import { exactSigmoid } from "../model/sigmoid.ts";
import { TRAIT } from "../text/traits.ts";
import { CUE, ESSENTIAL } from "./cues.ts";
import { losesLimit } from "./limits.ts";
import {
  breakOf,
  chanceOfEnd,
  chanceOfMisleading,
  chanceOfPrinting,
  type Outline,
} from "./outline.ts";
import { cuesIn, nextPause, owesVerb, type Span, setOf } from "./spans.ts";
import type { Cut } from "./wording.ts";
import type { Word } from "./words.ts";

// A break is where a sentence stops short with "…". It may then resume, with spans that it cannot do without.

/** What a break adds to a form's loss, where losing all of the sentence is 1. Set by reading. */
const LOSS = {
  /** Times the chance that it misleads, which is about 1% for most. */
  risk: 6,
  /** Times the doubt that an editor would print it, and times its square, so that real doubt tells most. */
  doubt: 0.5,
  doubtSquared: 1,
  mostDoubt: 4.5,
  /** It resumes with something other than a speaker, which is easily hung on the wrong words. */
  spliced: 1,
  /** After "the" or "to", before a noun, or within a clause that has no verb yet. */
  hanging: 6,
  misleading: 7,
};
/** The verdicts were given on likely breaks only, so the doubt that a phrase ends counts beside them. */
const PHRASE_SHARE = 0.3;
/** In a language with no cutter, each fault is as bad as this many words of room left unused. */
const GUESSED = { ellipsis: 2, resumed: 1, essential: 2, unpaused: 3, midPhrase: 34, nonsense: 60 };
/** From this chance of being complete, a statement is joined to its attribution with a plain comma. */
const FLUENT_CHANCE = 0.7;
/** Added to each chance. Where all are poor, the form that tells most is best. */
const LEAST_CHANCE = 0.04;
const LEADS_ON = setOf(
  "determiner possessive preposition conjunction subordinator relative that to auxiliary be",
);
const GOES_ON = setOf(
  "adjective auxiliary be either eithers name noun number plural possessive preterite verb verbs",
);

/**
 * What a break at `gap` of a parsed sentence adds to a form's loss. The dearer checks come last, and
 * are spared once it is past `most`.
 */
export function lossOfBreak(outline: Outline, gap: number, spans: Span[], most: number): number {
  const { words } = outline;
  const isSpliced = spans.some(({ first, end }) => !(cuesIn(words, first, end) & CUE.attribution));
  if (isSpliced && leadsOn(words, gap)) return Number.POSITIVE_INFINITY;
  if (leadsOn(words, gap) || hangs(outline, gap)) return LOSS.hanging * (1 + spans.length);
  const lossAt = (doubt: number) =>
    Math.min(LOSS.doubt * doubt + LOSS.doubtSquared * doubt ** 2, LOSS.mostDoubt) +
    (isSpliced ? LOSS.spliced : 0);
  const broken = breakOf(outline, gap, spans);
  const phraseDoubt = PHRASE_SHARE * doubtOf(exactSigmoid(broken.phraseOdds));
  if (lossAt(phraseDoubt) > most) return Number.POSITIVE_INFINITY;
  const loss = lossAt(phraseDoubt + doubtOf(chanceOfPrinting(broken)));
  if (loss > most) return Number.POSITIVE_INFINITY;
  if (losesLimit(words, gap, spans)) return loss + LOSS.misleading;
  return loss + LOSS.risk * chanceOfMisleading(broken);
}

function leadsOn(words: Word[], gap: number): boolean {
  const { kind } = words[gap - 1];
  // "The promise that, if they paid, they could stay" goes on past its comma.
  if (words[gap].pause) return kind === "that" && words[gap].kind === "subordinator";
  return LEADS_ON.has(kind) || (kind === "adverb" && words[gap - 2]?.kind === "conjunction");
}

function hangs({ words, main }: Outline, gap: number): boolean {
  const [last, next] = [words[gap - 1], words[gap]];
  const splitsDay = next.kind === "day" && (last.text === "late" || last.text === "early");
  const splitsName =
    next.kind === "day" &&
    last.kind === "name" &&
    /determiner|number/.test(words[gap - 2]?.kind) &&
    /noun|plural|gerund|either/.test(words[gap + 1]?.kind);
  const losesVerb = next.kind === "past" && (next.awaited === "that" || next.awaited === "said");
  return (
    (!next.pause && (GOES_ON.has(next.kind) || splitsDay || splitsName || losesVerb)) ||
    (!next.pause && next.kind === "preposition" && words[gap + 1]?.text === "which") ||
    awaitsVerb(words, gap) ||
    (last.kind === "adjective" && next.kind === "adjective") ||
    /^(?:shortly|due|prior)$/.test(last.text) ||
    (words[0].text === "it" && next.text === "when") ||
    owesVerb(words, main, gap)
  );
}

/** "Whether the mayor…" and "as the battle…" have yet to say what it does. */
function awaitsVerb(words: Word[], gap: number): boolean {
  const asked = words.findLast(({ awaited }, index) => index < gap && awaited === "whether");
  const opener = words.findLastIndex(({ text }, index) => index < gap && text === "as");
  const isMeanwhile =
    words[gap].awaited === "as" &&
    words[opener + 1].text === "the" &&
    !words[gap].pause &&
    !(cuesIn(words, 0, opener) & CUE.takesAs);
  return isMeanwhile || asked?.isVerb === false;
}

function doubtOf(chance: number): number {
  return -Math.log(Math.min(1, chance + LEAST_CHANCE));
}

/** How badly a break reads in a language with no cutter, in words. */
export function guessedFaults(words: Word[], gap: number, spans: Span[]): number {
  const dropped = cuesIn(words, gap, spans[0]?.first ?? nextPause(words, gap));
  return (
    GUESSED.ellipsis +
    spans.length * GUESSED.resumed +
    (losesLimit(words, gap, spans) ? GUESSED.nonsense : 0) +
    (dropped & ESSENTIAL & ~CUE.attribution ? GUESSED.essential : 0) +
    // Resuming after half a clause reads worse than stopping there.
    guessedFault(words[gap - 1], words[gap]) * (1 + spans.length / 2)
  );
}

/** Without a cutter, a pause or a stop word is the only sign that a phrase begins. */
function guessedFault(last: Word, next: Word): number {
  if (next.pause) return 0;
  if ((last.hasCapital && next.hasCapital) || last.traits & TRAIT.title) return GUESSED.nonsense;
  if (last.traits & TRAIT.stop) return GUESSED.midPhrase;
  if (next.traits & TRAIT.stop) return GUESSED.unpaused;
  return last.traits & TRAIT.number ? GUESSED.midPhrase : 2 * GUESSED.unpaused;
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
  } else if (isFluent) {
    cuts.push({ start: outline.source[end - 1] === "." ? end - 1 : end, end, mark: "…" });
  }
  return cuts;
}

/** Whether the statement is complete at the gap, and no wider for what it loses. */
function joinsFluently(outline: Outline, gap: number, { first, end }: Span): boolean {
  const { source, words } = outline;
  return (
    /[.a-z]/.test(source[words[words.length - 1].end - 1]) &&
    words[first].pause === "comma" &&
    (words[gap].pause !== "" || words[gap].kind === "day") &&
    !(cuesIn(words, first, end) & (CUE.condition | CUE.refutation)) &&
    !(cuesIn(words, 0, first) & (CUE.negation | CUE.scope | CUE.future)) &&
    !(cuesIn(words, gap, first) & ESSENTIAL) &&
    chanceOfEnd(outline, gap) >= FLUENT_CHANCE
  );
}
