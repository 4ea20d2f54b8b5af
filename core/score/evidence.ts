import { groupSources } from "../compare/sources.ts";
import type { Model } from "../model/model.ts";
import { int32s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { countTerms, type Statistics } from "./statistics.ts";

/** What the scorers know of a request. */
export interface Evidence extends Analysis {
  model: Model | undefined;
  /** Per term. */
  idf: Float32Array;
  /** The sentences that are part of the story and on the topic. Only these are scored. */
  story: Sentence[];
  /** Per sentence: how many of `story` come before it in its document. */
  positions: Int32Array;
  /** `story` by independent source, without the `echoes` that wire copies repeat. */
  sources: Sentence[][];
  echoes: Sentence[];
  statistics: Statistics;
}

export function gatherEvidence(
  analysis: Analysis,
  story: Sentence[],
  idf: Float32Array,
  model: Model | undefined,
): Evidence {
  const positions = int32s(analysis.sentences.length);
  const counted = int32s(analysis.documents.length);
  let next = 0;
  for (const sentence of analysis.sentences) {
    positions[sentence.index] = counted[sentence.document];
    if (story[next] !== sentence) continue;
    counted[sentence.document]++;
    next++;
  }
  const { sources, echoes } = groupSources(analysis, story);
  const statistics = countTerms(analysis, sources, positions);
  // Spreading `analysis` into a new object would cost 4% of a request.
  return Object.assign(analysis, { model, idf, story, positions, sources, echoes, statistics });
}
