import { isBoundary } from "./boundaries.ts";
import { CUE, ESSENTIAL } from "./cues.ts";
import { isQuotationMark } from "./enclosures.ts";
import {
  breakOf,
  chanceOfEnd,
  chanceOfMisleading,
  chanceOfPrinting,
  type Outline,
} from "./outline.ts";
import { cuesIn, owesVerb, previousPause, type Span } from "./spans.ts";
import type { Word } from "./words.ts";

/** A gap at which a sentence may close, with the cutter's chance that it is complete there. */
export interface Ending {
  gap: number;
  chance: number;
}

export const SAFE_CHANCE = 0.8;
/** Readers must be likelier than this to accept a stop there, which a whole tree does not ensure. */
const LIKELY = 0.7;
/** Nothing warns the reader that there was more, so no more than the common risk is run. */
const MOST_RISK = 0.03;
/** Fewer words than this are not news. */
const FEWEST_WORDS = 6;

/** The safe places to close a sentence before its end, or before its attribution. Latest first. */
export function endingsOf(outline: Outline, attribution: Span | undefined): Ending[] {
  const { words, main } = outline;
  const endings: Ending[] = [];
  if (outline.source[words[words.length - 1].end - 1] === "?") return endings;
  for (let gap = words.length - 1; gap >= Math.max(main + 2, FEWEST_WORDS); gap--) {
    if (attribution && gap >= attribution.first && gap < attribution.end) continue;
    if (words[gap].cues & ESSENTIAL) break;
    if (introducesSpeech(outline, gap)) continue;
    if (gap === attribution?.end) {
      if (followsStatement(words, attribution)) endings.push({ gap, chance: 1 });
    } else if (isBoundary(words, gap, main)) {
      const chance = chanceOfEnd(outline, gap);
      if (chance >= SAFE_CHANCE && isAccepted(outline, gap)) endings.push({ gap, chance });
    }
  }
  return endings;
}

function isAccepted(outline: Outline, gap: number): boolean {
  const broken = breakOf(outline, gap, []);
  return chanceOfPrinting(broken) >= LIKELY && chanceOfMisleading(broken) <= MOST_RISK;
}

/** In "…and, according to police, is expected to", it introduces what comes after it. */
function followsStatement(words: Word[], { first, end }: Span): boolean {
  const isOpen = /conjunction|subordinator|relative|that/.test(words[first - 1].kind);
  const { pause, isVerb, kind, text } = words[end];
  // "The Senate Health" goes on with ", Education and Labor Committee".
  const goesOn = pause
    ? isVerb || (kind === "name" && words[end - 1].kind === "name")
    : text === "as";
  return !(words[first].pause === "stop" || isOpen || goesOn || owesVerb(words, 0, first));
}

/** Whether the word before a gap is the "said" of what follows it. */
function introducesSpeech({ source, words }: Outline, gap: number): boolean {
  const { start, pause } = words[gap];
  const opensSpeech = pause === "stop" || isQuotationMark(source, start);
  return opensSpeech && (cuesIn(words, previousPause(words, gap), gap) & CUE.attribution) !== 0;
}
