import type { Length } from "../request.ts";
import { ARTICLE_CHARACTERS, type Match } from "./archive.ts";
import { type BriefRequest, DAY } from "./request.ts";

/** One summary: of some articles, for a reader who knows some others. */
export interface Step {
  fresh: Match[];
  read: Match[];
}

/** How a kind of brief divides its articles into steps, and the most that it reads. */
export interface Layout {
  /** Articles with the same value share a step, and steps run in its order. */
  stepOf(match: Match): number;
  steps: number;
  /** In one step. */
  freshArticles: number;
  readArticles: number;
  /** Of one article. */
  characters: number;
  /** Of a step's summary, unless the request gives `words`. */
  length: Length;
}

// The bounds keep a brief within the 10 ms of CPU that the Free plan allows.
export const LAYOUTS = {
  whole: {
    stepOf: () => 0,
    steps: 1,
    freshArticles: 12,
    readArticles: 12,
    characters: ARTICLE_CHARACTERS,
    length: { words: 100 },
  },
  byDay: {
    stepOf: ({ time }) => Math.floor(time / DAY),
    steps: 30,
    freshArticles: 3,
    readArticles: 3,
    characters: 1500,
    length: { sentences: 2 },
  },
  // A feed reader sends no cursor, and shows an entry once. So each article is an entry of its
  // own, relative to those that arrived before it: nothing that comes later can change it.
  byArticle: {
    stepOf: ({ arrival }) => arrival,
    steps: 20,
    freshArticles: 1,
    readArticles: 3,
    characters: 2500,
    length: { sentences: 2 },
  },
} satisfies Record<string, Layout>;

export function layoutOf({ timeline, format }: BriefRequest): Layout {
  if (timeline) return LAYOUTS.byDay;
  return format === "atom" ? LAYOUTS.byArticle : LAYOUTS.whole;
}

/** Chooses the articles of each step, on each side separately so that the old cannot crowd the new. */
export function planSteps(matches: Match[], layout: Layout): Step[] {
  const groups = groupFresh(matches, layout);
  const shown = groups.slice(-layout.steps);
  const earlier = [
    ...matches.filter(({ fresh }) => !fresh),
    ...groups.slice(0, -layout.steps).flat(),
  ];
  const bySignature = new Map(earlier.map((match) => [match.signature, match]));
  const background = bestOf(earlier, layout.readArticles);
  return shown.map((group) => {
    const fresh = bestOf(group, layout.freshArticles, bySignature);
    const originals = fresh.flatMap(({ signature }) => bySignature.get(signature) ?? []);
    const read = [...new Set([...originals, ...background])].slice(0, layout.readArticles);
    background.unshift(...fresh);
    for (const match of group) bySignature.set(match.signature, match);
    return { fresh, read };
  });
}

function groupFresh(matches: Match[], { stepOf }: Layout): Match[][] {
  const groups = new Map<number, Match[]>();
  for (const match of matches.filter(({ fresh }) => fresh)) {
    const group = groups.get(stepOf(match)) ?? [];
    groups.set(stepOf(match), group);
    group.push(match);
  }
  return [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
}

/** The article that is this many places from the newest gets half of the newest one's bonus. */
const RECENCY_HALF_PLACE = 8;

/** The most relevant and recent. Copies come last, so that thirty of them cannot hide a scoop. */
function bestOf(matches: Match[], count: number, known?: Map<number, Match>): Match[] {
  const highest = matches.reduce((most, { relevance }) => Math.max(most, relevance), 0);
  const ranked = matches
    .toSorted((a, b) => b.time - a.time || b.row - a.row)
    .map((match, place) => {
      const recency = RECENCY_HALF_PLACE / (RECENCY_HALF_PLACE + place);
      return { match, merit: match.relevance / highest + recency };
    })
    .sort((a, b) => b.merit - a.merit);
  const seen = new Set(known?.keys());
  const originals: Match[] = [];
  const copies: Match[] = [];
  for (const { match } of ranked) {
    (seen.has(match.signature) ? copies : originals).push(match);
    seen.add(match.signature);
  }
  return [...originals, ...copies].slice(0, count);
}
