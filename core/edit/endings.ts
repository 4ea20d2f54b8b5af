import { CUE, ESSENTIAL } from "./cues.ts";
import { whatFollows } from "./cutter/cuts.ts";
import { chanceOfEnd, type Outline } from "./outline.ts";
import { cuesIn, nextPause, nextVerb, previousPause, type Span, setOf, someIn } from "./spans.ts";
import type { Word } from "./words.ts";

/** A gap at which a sentence may close, with the cutter's chance that it is complete there. */
export interface Ending {
  gap: number;
  chance: number;
}

export const SAFE_CHANCE = 0.8;
/** These add a circumstance. Before other prepositions, a cut too often takes what the verb needs. */
const ADDS_CIRCUMSTANCE = setOf("after amid as despite following while");
/** After a comma, these begin something new. A name or a noun is more often the next of a list. */
const BEGINS_ANEW = setOf("gerund relative determiner subordinator conjunction adverb");
const OWES_VERB = /^(?:wh|and|if|how)/;
const MEASURES_TIME = /^(?:second|minute|moment|hour|day|night|week|month|year|decade)s?$/;
/** Fewer words than this are not news. */
const FEWEST_WORDS = 6;

/** The safe places to close a sentence before its end, or before its attribution. Latest first. */
export function endingsOf(outline: Outline, attribution: Span | undefined): Ending[] {
  const { words, main } = outline;
  const endings: Ending[] = [];
  for (let gap = words.length - 1; gap >= Math.max(main + 2, FEWEST_WORDS); gap--) {
    if (attribution && gap >= attribution.first && gap < attribution.end) continue;
    if (words[gap].cues & ESSENTIAL) break;
    if (gap === attribution?.end) endings.push({ gap, chance: 1 });
    else if (isBoundary(words, gap, main)) {
      const chance = chanceOfEnd(outline, gap);
      if (chance >= SAFE_CHANCE) endings.push({ gap, chance });
    }
  }
  return endings;
}

/** Whether what follows the gap only adds to what precedes it, supposing that this is complete. */
export function isBoundary(words: Word[], gap: number, main: number): boolean {
  const { pause, text, awaited, isEnclosed } = words[gap];
  if (isEnclosed || pause === "stop" || !(pause || ADDS_CIRCUMSTANCE.has(text))) return false;
  if (words[main].cues & CUE.linking || OWES_VERB.test(awaited) || text === "or") return false;
  // "Not only" promises a second half.
  if (
    someIn(
      words,
      1,
      gap,
      ({ text }, index) =>
        (text === "only" || text === "just") && words[index - 1].cues & CUE.negation,
    )
  )
    return false;
  if (pause === "comma") return beginsAnew(words, gap, main);
  return pause === "dash" || addsCircumstance(words, gap);
}

function beginsAnew(words: Word[], gap: number, main: number): boolean {
  const { kind, text } = words[gap];
  const end = nextPause(words, gap);
  const followsInsertion = previousPause(words, gap) > main;
  if (kind === "preposition")
    return ADDS_CIRCUMSTANCE.has(text) || (!followsInsertion && (text === "with" || text === "in"));
  if (kind === "conjunction") return !followsInsertion && nextVerb(words, gap, end) < end;
  // "A car, a van and a bus" is a list.
  if (kind === "determiner")
    return !someIn(words, gap, end + 1, ({ kind }) => kind === "conjunction");
  return BEGINS_ANEW.has(kind);
}

function addsCircumstance(words: Word[], gap: number): boolean {
  const last = words[gap - 1];
  // "Shortly after" and "two days after" are phrases.
  if (last.kind === "adverb" || last.kind === "adjective" || MEASURES_TIME.test(last.text))
    return false;
  const cues = cuesIn(words, 0, gap);
  if (words[gap].text === "as" && (cues & CUE.takesAs || whatFollows(words, gap) !== "verb"))
    return false;
  // "Will not resign after the vote" is not "will not resign".
  return !(cues & (CUE.negation | CUE.scope | CUE.linking | CUE.future));
}
