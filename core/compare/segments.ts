import type { Analysis, Sentence } from "../text/analysis.ts";
import { cohesionBefore } from "./cohesion.ts";

/** The place before a sentence that does not open its document. */
export interface Gap {
  next: Sentence;
  /** The sentences since the last cut. */
  segment: Sentence[];
  cohesion: number;
  /** Whether cohesion is lower here than at the gap before, and no higher than at the one after. */
  isDip: boolean;
}

/** Runs of sentences on one subject: cut at each document, and at the gaps that `isBreak` picks. */
export function splitSegments(
  analysis: Analysis,
  idf: Float32Array,
  isBreak: (gap: Gap) => boolean,
): Sentence[][] {
  const cohesions = cohesionBefore(analysis, idf);
  const segments: Sentence[][] = [];
  for (const next of analysis.sentences) {
    const { index, document } = next;
    const segment = segments.at(-1);
    const cohesion = cohesions[index];
    const isDip = cohesion < cohesions[index - 1] && cohesion <= cohesions[index + 1];
    if (segment?.[0].document === document && !isBreak({ next, segment, cohesion, isDip }))
      segment.push(next);
    else segments.push([next]);
  }
  return segments;
}
