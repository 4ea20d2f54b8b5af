import type { Evidence } from "../../score/evidence.ts";
import { float32s } from "../../scratch.ts";

/** A source is on the story when this share of its terms' weight is in terms that others use too. */
const LEAST_SHARED = 0.3;
/** With fewer terms than this, sharing none proves nothing. */
const FEWEST_TERMS = 10;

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
