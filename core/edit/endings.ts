import { CUE, ESSENTIAL, LOOKS_AHEAD } from "./cues.ts";
import { whatFollows } from "./cutter.ts";
import { chanceOfEnd, type Outline } from "./outline.ts";
import { cuesIn, nextPause, nextVerb, type Span } from "./spans.ts";
import type { Word } from "./words.ts";

/** A gap at which a sentence may close, with the cutter's chance that it is complete there. */
export interface Ending {
  gap: number;
  chance: number;
}

export const SAFE_CHANCE = 0.8;
/** These add a circumstance. Before other prepositions, a cut too often takes what the verb needs. */
const ADDS_CIRCUMSTANCE = new Set(["after", "amid", "as", "despite", "following", "while"]);
/** After a comma, these begin something new. A name or a noun is more often the next of a list. */
const BEGINS_ANEW = new Set([
  "gerund",
  "relative",
  "determiner",
  "preposition",
  "subordinator",
  "conjunction",
  "adverb",
]);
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
  const { pause, kind, text, isEnclosed } = words[gap];
  if (isEnclosed || !(pause || ADDS_CIRCUMSTANCE.has(text)) || words[main].cues & CUE.linking)
    return false;
  if (OWES_VERB.test(words[gap].awaited)) return false;
  if (pause === "comma") return BEGINS_ANEW.has(kind) && text !== "or" && !isListed(words, gap);
  if (pause) return pause === "dash" && text !== "or";
  const last = words[gap - 1];
  if (last.kind === "adverb" || last.kind === "adjective" || MEASURES_TIME.test(last.text))
    return false;
  if (text === "as" && (whatFollows(words, gap) !== "verb" || cuesIn(words, 0, gap) & CUE.takesAs))
    return false;
  // "Will not resign after the vote" is not "will not resign".
  if (cuesIn(words, 0, gap) & (CUE.negation | CUE.scope | CUE.linking)) return false;
  return !words.slice(main, gap).some(({ text }) => LOOKS_AHEAD.test(text));
}

/** Whether the comma at a gap parts the items of a list, or the parts of a date. */
function isListed(words: Word[], gap: number): boolean {
  const { kind } = words[gap];
  const end = nextPause(words, gap);
  if (kind === "conjunction")
    return (
      nextVerb(words, gap, end) === end ||
      words.slice(Math.max(gap - 8, 1), gap).some(({ pause }) => pause)
    );
  return (
    kind === "determiner" &&
    (words[end]?.kind === "conjunction" || words.slice(gap, end).some(({ text }) => text === "and"))
  );
}
