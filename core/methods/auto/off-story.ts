import { TfIdf } from "../../compare/tf-idf.ts";
import type { Evidence } from "../../score/evidence.ts";
import { float32s } from "../../scratch.ts";
import { byDocument } from "../../text/analysis.ts";
import { stretchOf } from "../../text/bags.ts";

/** A source is on the story when this share of its terms' weight is in terms that others use too. */
const LEAST_SHARED = 0.3;
/** With fewer terms than this, sharing none proves nothing. */
const FEWEST_TERMS = 10;
/** A report goes on with what was read when it is this share as like it as the likest report is. */
const CONTINUES = 0.7;
/** Cosines: one that shows it whatever the others have, and one that unrelated news reaches too. */
const SAME_STORY = 0.25;
const CHANCE_LIKENESS = 0.05;

/** The documents that have little in common with the others, where those do tell one story. */
export function offStoryDocuments({
  sources,
  bags,
  statistics,
  idf,
  terms,
}: Evidence): Set<number> {
  if (sources.length < 3) return new Set();
  const uses = float32s(terms.count);
  const shares = sources.map((sentences) => {
    let [shared, all, size] = [0, 0, 0];
    uses.fill(0);
    for (const { firstEntry, endEntry } of sentences) {
      for (let entry = firstEntry; entry < endEntry; entry++) {
        const term = bags.terms[entry];
        const weight = idf[term] * ++uses[term];
        all += weight;
        shared += (weight * (statistics.sources[term] - 1)) / (sources.length - 1);
        size++;
      }
    }
    return size < FEWEST_TERMS ? Number.NaN : shared / all;
  });
  const known = shares.filter((share) => share >= 0).sort((a, b) => a - b);
  const typical = known[known.length >> 1];
  const isOff = (source: number) => typical > 0.1 && shares[source] < typical * LEAST_SHARED;
  return new Set(sources.filter((_, source) => isOff(source)).map(([{ document }]) => document));
}

/**
 * Per document of an update: how far it strays from the story that was read, from 0 to 1. None
 * does when no report goes on with that story.
 */
export function strayingFromRead(evidence: Evidence): Float32Array {
  const { documents, sources, alreadyRead, idf } = evidence;
  const straying = float32s(documents.length);
  if (alreadyRead.length === 0 || sources.length < 2) return straying;
  const space = new TfIdf(evidence, idf);
  const read = space.vectorOf(byDocument(alreadyRead).map(stretchOf));
  const likenesses = sources.map((sentences) => space.cosineTo(read, stretchOf(sentences)));
  const enough = Math.min(Math.max(...likenesses) * CONTINUES, SAME_STORY) - CHANCE_LIKENESS;
  if (enough <= 0) return straying;
  sources.forEach(([{ document }], source) => {
    const lacking = 1 - (likenesses[source] - CHANCE_LIKENESS) / enough;
    straying[document] = Math.min(1, Math.max(0, lacking));
  });
  return straying;
}
