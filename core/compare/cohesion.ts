import { tellingness } from "../model/rarity.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Analysis } from "../text/analysis.ts";

/** A term links two of its sentences when they are at most this far apart. */
const LINK_REACH = 20;

/**
 * For the gap before each sentence: the weight of the terms that are used on both sides of it, as a
 * share of the terms nearby. It dips where the subject changes, as TextTiling's cosine does.
 */
export function cohesionBefore(
  { sentences, bags, terms }: Analysis,
  idf: Float32Array,
): Float32Array {
  const { length } = sentences;
  /** Differences: a link adds its weight after its first sentence, and takes it off after its last. */
  const linkChanges = float32s(length + 1);
  /** Running totals of all terms' weights. */
  const mass = float32s(length + 1);
  const documentStarts = int32s(length);
  /** Per term: one more than the index of its latest sentence. */
  const latest = int32s(terms.count);
  for (const { index, document, firstEntry, endEntry } of sentences) {
    const continues = index > 0 && sentences[index - 1].document === document;
    documentStarts[index] = continues ? documentStarts[index - 1] : index;
    const earliest = Math.max(documentStarts[index], index - LINK_REACH);
    let sum = 0;
    for (let entry = firstEntry; entry < endEntry; entry++) {
      const term = bags.terms[entry];
      const weight = tellingness(idf[term]);
      if (latest[term] > earliest) {
        linkChanges[latest[term]] += weight;
        linkChanges[index + 1] -= weight;
      }
      latest[term] = index + 1;
      sum += weight;
    }
    mass[index + 1] = mass[index] + sum;
  }
  const cohesion = float32s(length);
  let documentEnd = 0;
  let links = 0;
  for (let index = 0; index < length; index++) {
    while (documentEnd < length && documentStarts[documentEnd] <= index) documentEnd++;
    links += linkChanges[index];
    const before = mass[index] - mass[Math.max(documentStarts[index], index - LINK_REACH / 2)];
    const after = mass[Math.min(documentEnd, index + LINK_REACH / 2)] - mass[index];
    cohesion[index] = before * after > 0 ? Math.max(0, links) / Math.min(before, after) : 0;
  }
  return cohesion;
}
