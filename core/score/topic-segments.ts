import type { Context } from "../context.ts";
import { float32s, int32s } from "../scratch.ts";
import { cohesionBefore } from "./cohesion.ts";
import { logCount } from "./statistics.ts";

const FEWEST_SENTENCES = 3;

/**
 * Wei, section 3.3, for each entry of the bags: ITF, the logarithm of all topic segments over those
 * with the term (equation 6); and its product with TTF, the term's frequency in its own segment.
 */
export function topicWeights(context: Context): { itf: Float32Array; ttfItf: Float32Array } {
  const { bags, terms } = context;
  const bounds = segmentBounds(context);
  const entries = bounds[bounds.length - 1];
  const segmentsWith = int32s(terms.count);
  const inSegment = int32s(terms.count);
  const itf = float32s(entries);
  const ttfItf = float32s(entries);
  for (let segment = 1; segment < bounds.length; segment++) {
    const [start, end] = [bounds[segment - 1], bounds[segment]];
    for (let entry = start; entry < end; entry++) {
      if (inSegment[bags.terms[entry]]++ === 0) segmentsWith[bags.terms[entry]]++;
    }
    for (let entry = start; entry < end; entry++)
      ttfItf[entry] = logCount(inSegment[bags.terms[entry]]);
    for (let entry = start; entry < end; entry++) inSegment[bags.terms[entry]] = 0;
  }
  for (let entry = 0; entry < entries; entry++) {
    itf[entry] = logCount(bounds.length - 2) - logCount(segmentsWith[bags.terms[entry]] - 1);
    ttfItf[entry] *= itf[entry];
  }
  return { itf, ttfItf };
}

/** The entries at which segments meet, with both ends: at each document, and where cohesion dips. */
function segmentBounds(context: Context): number[] {
  const { sentences } = context;
  const cohesion = cohesionBefore(context, context.idf);
  const bounds = [0];
  let length = 1;
  for (let index = 1; index < sentences.length; index++) {
    const dips =
      cohesion[index] < cohesion[index - 1] && cohesion[index] <= (cohesion.at(index + 1) ?? -1);
    const cuts =
      sentences[index].document !== sentences[index - 1].document ||
      (dips && length >= FEWEST_SENTENCES);
    if (cuts) bounds.push(sentences[index].firstEntry);
    length = cuts ? 1 : length + 1;
  }
  return [...bounds, sentences[sentences.length - 1].endEntry];
}
