import { type Model, STEP } from "../model/model.ts";
import { ABSENT } from "../text/key-table.ts";
import { termsOf } from "./terms.ts";

/** An article matches when it holds every term of any one group. */
export type TermGroups = string[][];

/** What a query asks of an article. */
export interface Topic {
  /** All of its terms. */
  strict: TermGroups;
  /** More than half of them, or the name that it is about. */
  loose: TermGroups;
}

/** The groups for "more than half" grow quickly with the number of terms. */
const MOST_TERMS = 6;
const FILLER = /\b(news|latest|updates?|today)\b/gi;

/** IDFs, for which "strike" has 4, "ferry" 5, "Brexit" 8, and a word that the model lacks has 9. */
const RARITY = { name: 7, margin: 1.5, number: 5, unknown: 9 };

/** `english` tells rare words from common ones. Without it, no word stands for the whole query. */
export function topicOf(query: string, english?: Model): Topic {
  const topical = termsOf(query.replace(FILLER, " "));
  const terms = [...new Set(topical.length > 0 ? topical : termsOf(query))].slice(0, MOST_TERMS);
  if (terms.length === 0) return { strict: [], loose: [] };
  const majorities = combinations(terms, Math.floor(terms.length / 2) + 1);
  const name = english && terms.length > 1 && nameAmong(terms, query, english);
  return { strict: [terms], loose: name ? [...majorities, [name]] : majorities };
}

/** The one term that is far rarer than the rest, as in "Soleimani assassination". Never a number. */
function nameAmong(terms: string[], query: string, { forms, idf }: Model): string | undefined {
  const words = termsOf(query.replace(/\d/g, " "));
  const rarityOf = (term: string) => {
    const row = forms.get(Number.parseInt(term, 36) | 0);
    return row === ABSENT ? RARITY.unknown : idf[row] * STEP.idf;
  };
  const [first, second] = terms
    .map((term) => ({ term, rarity: words.includes(term) ? rarityOf(term) : RARITY.number }))
    .sort((a, b) => b.rarity - a.rarity);
  const standsOut = first.rarity >= Math.max(RARITY.name, second.rarity + RARITY.margin);
  return standsOut ? first.term : undefined;
}

function combinations(terms: string[], size: number): TermGroups {
  if (size === 0) return [[]];
  return terms.flatMap((term, index) =>
    combinations(terms.slice(index + 1), size - 1).map((rest) => [term, ...rest]),
  );
}
