import { type Model, STEP } from "../model/model.ts";
import { type Part, parseQuery } from "../relevance/query.ts";
import { ABSENT } from "../text/key-table.ts";
import { edgesOf, termsOf } from "./terms.ts";

/** An article is found when it holds every term of any one group. */
export type TermGroups = string[][];

/** How a query's candidates are found in an index. The relevance score has the last word on them. */
export interface Lookup {
  /** All the terms of an alternative. */
  strict: TermGroups;
  /** One of its rarest terms, since the others may be said in other words. */
  loose: TermGroups;
  /** No candidate holds one of these. */
  without: string[];
}

/** How many of an alternative's terms are used in each way. */
const TERMS = { strict: 6, loose: 2 };

/** `english` tells rare words from common ones. Without it, the first words count as the rarest. */
export function lookupOf(query: string, english?: Model): Lookup {
  const { alternatives, excluded } = parseQuery(query, "q");
  const textOf = (parts: Part[]) =>
    parts.map(({ start, end }) => query.slice(start, end)).join(" ");
  const rarityOf = (term: string) => {
    const row = english?.forms.get(Number.parseInt(term, 36) | 0) ?? ABSENT;
    return english && row !== ABSENT ? english.idf[row] * STEP.idf : Number.MAX_VALUE;
  };
  const lookup: Lookup = { strict: [], loose: [], without: [] };
  for (const text of alternatives.map(textOf)) {
    const terms = [...new Set(termsOf(text))].sort((a, b) => rarityOf(b) - rarityOf(a));
    const { heads, tails } = edgesOf(text);
    const groups = [terms, heads, tails].filter(({ length }) => length > 0);
    lookup.strict.push(...groups.map((group) => group.slice(0, TERMS.strict)));
    lookup.loose.push(
      ...groups.flatMap((group) => group.slice(0, TERMS.loose).map((term) => [term])),
    );
  }
  // The index knows no order of words, so it leaves an excluded phrase to the score.
  const words = excluded.filter(({ isPhrase }) => !isPhrase).map((part) => termsOf(textOf([part])));
  lookup.without = words.filter(({ length }) => length === 1).flat();
  return lookup;
}
