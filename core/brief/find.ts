import type { Model } from "../model/model.ts";
import { judgeArticles, type Verdict } from "../relevance/articles.ts";
import { parseQuery } from "../relevance/query.ts";
import { detectLanguage } from "../text/detect-language.ts";
import type { Archive, Article, Match } from "./archive.ts";
import { opening } from "./excerpt.ts";
import { lookupOf } from "./lookup.ts";
import { type Layout, layoutOf, planSteps } from "./plan.ts";

/** Gives the model of a language, if it has one. */
export type ModelFor = (language: string) => Promise<Model | undefined>;

/** Loads each language's model once. */
export async function modelsFor(languages: string[], modelFor: ModelFor) {
  const loads = [...new Set(languages)].map(async (code) => [code, await modelFor(code)] as const);
  return new Map(await Promise.all(loads));
}

export interface Found {
  /** Whether the matches are about the topic, and do not merely mention it. */
  areAbout?: boolean;
  /** The fresh articles that are on the topic, and the earlier ones that may be. */
  matches: Match[];
  /** Fresh articles that have the query's words, but were too many to be looked at. */
  unseen?: Match[];
  cursor: string;
  /** Those that had to be loaded already, by row. */
  articles?: Map<number, Article>;
}

/** In characters. An article says what it is about by here; only a phrase is sought further. */
export const JUDGED = { opening: 1000, forWords: 8000 };
/** The best of the earlier articles are judged too: they tell "nothing new" from "no match". */
const JUDGED_EARLIER = 3;
/** With fewer fresh articles than this on the topic, the search is widened. */
const ENOUGH = 6;

/**
 * The articles on a topic. The index offers candidates, and those that the brief would quote are
 * judged by the relevance score. A passing mention counts only when no article is on the topic.
 */
export async function findMatches(
  query: string,
  archive: Archive,
  modelFor: ModelFor,
  layout: Layout = layoutOf({ q: query }),
): Promise<Found> {
  const lookup = lookupOf(query, await modelFor("en"));
  const { alternatives, excluded } = parseQuery(query);
  const hasPhrase = [...alternatives.flat(), ...excluded].some(({ isPhrase }) => isPhrase);
  const articles = new Map<number, Article>();
  const verdicts = new Map<number, Verdict>();
  const isAbout = ({ row }: Match) => verdicts.get(row)?.isAbout === true;

  async function judge(matches: Match[], characters: number): Promise<void> {
    for (const [language, rows] of byLanguage(matches, articles)) {
      const texts = rows.map(({ title, text }) => ({ title, text: opening(text, characters) }));
      const judged = judgeArticles(query, texts, language, await modelFor(language));
      for (const [place, { row }] of rows.entries()) verdicts.set(row, judged[place]);
    }
  }

  async function judgeBestOf(candidates: Match[]): Promise<void> {
    const open = candidates.filter((match) => isAbout(match) || !verdicts.has(match.row));
    const { steps, characters } = planSteps(open, layout);
    const planned = steps.flatMap(({ fresh, read }) => [...fresh, ...read]);
    const earlier = open
      .filter(({ fresh }) => !fresh)
      .sort(byRelevance)
      .slice(0, JUDGED_EARLIER);
    const missing = [...new Set([...planned, ...earlier])].filter(({ row }) => !articles.has(row));
    const reach = hasPhrase ? JUDGED.forWords : JUDGED.opening;
    if (missing.length > 0) {
      const loaded = await archive.load(missing, Math.max(characters, reach));
      for (const [row, article] of loaded) articles.set(row, article);
    }
    const known = candidates.filter(isAbout);
    const unjudged = [...new Set([...planned.filter(({ fresh }) => fresh), ...earlier])].filter(
      ({ row }) => !verdicts.has(row),
    );
    // An article on the topic lets in the others that tell of the same events.
    const seed = known.sort(byRelevance).slice(0, 1);
    if (unjudged.length > 0) await judge([...seed, ...unjudged], reach);
    for (const { row } of seed) verdicts.set(row, { isAbout: true, mentions: true });
  }

  const strict = await archive.search(lookup, "strict");
  await judgeBestOf(strict.matches);
  const isEnough = strict.matches.filter((match) => match.fresh && isAbout(match)).length >= ENOUGH;
  const mayWiden = !isEnough && lookup.strict.some(({ length }) => length > 1);
  const loose = mayWiden ? await archive.search(lookup, "loose") : strict;
  const all = [
    ...new Map([...strict.matches, ...loose.matches].map((match) => [match.row, match])).values(),
  ];
  await judgeBestOf(all);

  let accepted = all.filter(isAbout);
  const areAbout = accepted.length > 0;
  if (!areAbout) {
    const judged = strict.matches.filter(({ row }) => verdicts.has(row));
    await judge(judged, JUDGED.forWords);
    accepted = judged.filter(({ row }) => verdicts.get(row)?.mentions);
  }
  const rest = accepted.length > 0 ? strict.matches.filter(({ row }) => !verdicts.has(row)) : [];
  return {
    matches: [...accepted, ...rest.filter(({ fresh }) => !fresh)],
    unseen: rest.filter(({ fresh }) => fresh),
    areAbout,
    cursor: loose.cursor,
    articles,
  };
}

const byRelevance = (a: Match, b: Match) => b.relevance - a.relevance;

function byLanguage(matches: Match[], articles: Map<number, Article>) {
  const groups = new Map<string, (Article & { row: number })[]>();
  for (const { row } of matches) {
    const article = articles.get(row);
    if (!article) continue;
    const language = detectLanguage([article]);
    groups.set(language, [...(groups.get(language) ?? []), { ...article, row }]);
  }
  return groups;
}
