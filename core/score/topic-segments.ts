import type { Context } from "../context.ts";
import { float32s, int32s } from "../scratch.ts";
import { cohesionBefore } from "./cohesion.ts";
import { logCount } from "./statistics.ts";

const FEWEST_SENTENCES = 3;

/** A run of sentences on one topic, as a stretch of the bags. */
interface Segment {
  document: number;
  firstEntry: number;
  endEntry: number;
}

/**
 * Wei, section 3.3, for each entry of the bags: ITF, the logarithm of all topic segments over those
 * with the term (equation 6); and its product with TTF, the term's frequency in its own segment.
 */
export function topicWeights(context: Context): { itf: Float32Array; ttfItf: Float32Array } {
  const { terms } = context.bags;
  const segments = splitSegments(context);
  const entries = segments[segments.length - 1].endEntry;
  const copies = new Set(context.echoes.map(({ document }) => document));
  const segmentsWith = int32s(context.terms.count);
  const inSegment = int32s(context.terms.count);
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
function splitSegments(context: Context): Segment[] {
  const cohesion = cohesionBefore(context, context.idf);
  const segments: Segment[] = [];
  let length = 0;
  for (const { index, document, firstEntry, endEntry } of context.sentences) {
    const segment = segments.at(-1);
    const isLast = context.sentences.at(index + 1)?.document !== document;
    const dips =
      length >= FEWEST_SENTENCES &&
      !isLast &&
      cohesion[index] < cohesion[index - 1] &&
      cohesion[index] <= cohesion[index + 1];
    if (segment?.document === document && !dips) {
      segment.endEntry = endEntry;
      length++;
    } else {
      segments.push({ document, firstEntry, endEntry });
      length = 1;
    }
  }
  return segments;
}
