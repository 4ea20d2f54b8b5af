import { type Gap, splitSegments } from "../compare/segments.ts";
import { logCount } from "../model/frequency.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Analysis } from "../text/analysis.ts";
import { stretchOf } from "../text/bags.ts";
import type { Evidence } from "./evidence.ts";

const FEWEST_SENTENCES = 3;

/**
 * Wei, section 3.3, for each entry of the bags: ITF, the logarithm of all topic segments over those
 * with the term (equation 6); and its product with TTF, the term's frequency in its own segment.
 */
export function topicWeights(evidence: Evidence): { itf: Float32Array; ttfItf: Float32Array } {
  const { terms } = evidence.bags;
  const segments = segmentsOf(evidence, evidence.idf);
  const entries = segments[segments.length - 1].endEntry;
  const copies = new Set(evidence.echoes.map(({ document }) => document));
  const segmentsWith = int32s(evidence.terms.count);
  const inSegment = int32s(evidence.terms.count);
  const itf = float32s(entries);
  const ttfItf = float32s(entries);
  let allSegments = 0;
  for (const { document, firstEntry, endEntry } of segments) {
    const counts = copies.has(document) ? 0 : 1;
    allSegments += counts;
    for (let entry = firstEntry; entry < endEntry; entry++) {
      if (inSegment[terms[entry]]++ === 0) segmentsWith[terms[entry]] += counts;
    }
    for (let entry = firstEntry; entry < endEntry; entry++) {
      ttfItf[entry] = logCount(inSegment[terms[entry]]);
    }
    for (let entry = firstEntry; entry < endEntry; entry++) inSegment[terms[entry]] = 0;
  }
  for (let entry = 0; entry < entries; entry++) {
    itf[entry] = logCount(allSegments - 1) - logCount(Math.max(0, segmentsWith[terms[entry]] - 1));
    ttfItf[entry] *= itf[entry];
  }
  return { itf, ttfItf };
}

/** Cuts at each document, and where cohesion dips. */
function segmentsOf(analysis: Analysis, idf: Float32Array) {
  const isBreak = ({ next, segment, isDip }: Gap) =>
    isDip &&
    segment.length >= FEWEST_SENTENCES &&
    analysis.sentences.at(next.index + 1)?.document === next.document;
  return splitSegments(analysis, idf, isBreak).map((run) => ({
    document: run[0].document,
    ...stretchOf(run),
  }));
}
