// What FTS5 does for stored articles, for those in memory.
import { TITLE_WEIGHT } from "./archive.ts";
import type { TermGroups } from "./lookup.ts";

interface Indexed {
  titleTerms: string[];
  textTerms: string[];
}

export function holds(
  { titleTerms, textTerms }: Indexed,
  groups: TermGroups,
  without: string[],
): boolean {
  const has = (term: string) => titleTerms.includes(term) || textTerms.includes(term);
  return groups.some((group) => group.every(has)) && !without.some(has);
}

const BM25_SATURATION = 1.2;
const BM25_LENGTH_WEIGHT = 0.75;

/** Each entry's BM25 (Robertson and Zaragoza, 2009). */
export function relevancesOf(entries: Indexed[], terms: string[]): number[] {
  const meanLength =
    entries.reduce((sum, entry) => sum + entry.textTerms.length, 1) / entries.length;
  const scores = entries.map(() => 0);
  for (const term of terms) {
    const countIn = (list: string[]) => list.filter((other) => other === term).length;
    const counts = entries.map(
      (entry) => TITLE_WEIGHT * countIn(entry.titleTerms) + countIn(entry.textTerms),
    );
    const holders = counts.filter(Boolean).length;
    const rarity = Math.log(1 + (entries.length - holders + 0.5) / (holders + 0.5));
    counts.forEach((count, row) => {
      const length = entries[row].textTerms.length / meanLength;
      const damping = BM25_SATURATION * (1 - BM25_LENGTH_WEIGHT + BM25_LENGTH_WEIGHT * length);
      scores[row] += (rarity * count) / (count + damping);
    });
  }
  return scores;
}
