import { logCount } from "../../model/frequency.ts";
import { tellingness } from "../../model/rarity.ts";
import type { Sentence } from "../../text/analysis.ts";
import { has, TRAIT } from "../../text/traits.ts";
import type { Evidence } from "../evidence.ts";
import type { Note } from "./note.ts";

const THEMES = 5;

/** The terms that the story is most about: used often in it, and seldom elsewhere. */
export function themesOf({ terms, statistics, idf }: Evidence): number[] {
  const weightOf = (term: number) =>
    statistics.counts[term] * idf[term] * (1 - has(terms.traits[term], TRAIT.stop));
  const themes: number[] = [];
  let least = 0;
  for (let term = 0; term < terms.count; term++) {
    if (weightOf(term) <= least) continue;
    themes.push(term);
    themes.sort((a, b) => weightOf(b) - weightOf(a)).splice(THEMES);
    if (themes.length === THEMES) least = weightOf(themes[THEMES - 1]);
  }
  return themes;
}

/** The themes and names that a sentence has, and what it is the first to bring in. */
export function noteThemes(
  { bags, terms, idf, positions, statistics }: Evidence,
  { index, firstEntry, endEntry }: Sentence,
  group: string,
  themes: number[],
  note: Note,
): void {
  const known = { themes: 0, names: 0 };
  const fresh = { themes: 0, names: 0 };
  let laterUses = 0;
  for (let entry = firstEntry; entry < endEntry; entry++) {
    const term = bags.terms[entry];
    const tally = statistics.positions[term] < positions[index] ? known : fresh;
    tally.themes += Number(themes.includes(term));
    tally.names += has(terms.traits[term], TRAIT.name);
    if (tally === known || statistics.counts[term] === 0) continue;
    laterUses +=
      Math.log(statistics.counts[term] / statistics.sources[term]) * tellingness(idf[term]);
  }
  note("knownThemes", group, known.themes);
  note("freshThemes", group, fresh.themes);
  note("knownNames", group, logCount(known.names));
  note("freshNames", group, logCount(fresh.names));
  note("laterUses", group, Math.log1p(laterUses));
}
