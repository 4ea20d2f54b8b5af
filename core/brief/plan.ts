import type { Length } from "../request/request.ts";
import { ARTICLE_CHARACTERS, type Match } from "./archive.ts";
import { dayNumber } from "./days.ts";
import type { BriefRequest } from "./request.ts";

/** One summary: of some articles, for a reader who knows some others. */
export interface Step {
  fresh: Match[];
  read: Match[];
}

/** How a kind of brief divides its articles into steps. */
export interface Layout {
  /** Articles with the same value share a step, and steps run in its order. */
  stepOf(match: Match): number;
  /** Only this many of the last steps are taken. */
  steps: number;
  /** The most articles on each side of a step, and characters of each, in a brief of so many steps. */
  bounds(steps: number): { fresh: number; read: number; characters: number };
  /** Of a step's summary, unless the request gives `words`. */
  length: Length;
}

/** What the days of a timeline share between them. */
const TIMELINE = { articles: 30, characters: 30_000 };

// The bounds keep a brief near the 10 ms of CPU that the Free plan allows.
const LAYOUTS = {
  whole: {
    stepOf: () => 0,
    steps: 1,
    bounds: () => ({ fresh: 12, read: 12, characters: ARTICLE_CHARACTERS }),
    length: { words: 100 },
  },
  byDay: {
    steps: TIMELINE.articles,
    bounds(days) {
      const fresh = Math.min(3, Math.floor(TIMELINE.articles / days));
      return { fresh, read: fresh, characters: Math.floor(TIMELINE.characters / days / fresh) };
    },
    length: { sentences: 2 },
  },
  // A feed reader sends no cursor, and shows an entry once. So each article is an entry of its
  // own, relative to those that arrived before it, and keeps its id whatever comes later.
  byArticle: {
    stepOf: ({ arrival }) => arrival,
    steps: 12,
    bounds: () => ({ fresh: 1, read: 2, characters: 2000 }),
    length: { sentences: 2 },
  },
} satisfies Record<string, Partial<Layout>>;

export function layoutOf({ timeline, format, tz }: BriefRequest): Layout {
  if (timeline) return { ...LAYOUTS.byDay, stepOf: ({ time }) => dayNumber(time, tz) };
  return format === "atom" ? LAYOUTS.byArticle : LAYOUTS.whole;
}

/** Chooses each step's articles, on each side separately, so that the old cannot crowd out the new. */
export function planSteps(matches: Match[], layout: Layout): { steps: Step[]; characters: number } {
  const groups = groupFresh(matches, layout);
  const shown = groups.splice(-layout.steps);
  const bounds = layout.bounds(Math.max(1, shown.length));
  const earlier = [...matches.filter(({ fresh }) => !fresh), ...groups.flat()];
  const bySignature = new Map(earlier.map((match) => [match.signature, match]));
  const background = bestOf(earlier, bounds.read);
  const steps = shown.map((group) => {
    const fresh = bestOf(group, bounds.fresh, bySignature);
    const originals = fresh.flatMap(({ signature }) => bySignature.get(signature) ?? []);
    const read = [...new Set([...originals, ...background])].slice(0, bounds.read);
    background.unshift(...fresh);
    for (const match of group) bySignature.set(match.signature, match);
    return { fresh, read };
  });
  return { steps, characters: bounds.characters };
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

/** The most relevant and recent. Copies and edits come last, so that they cannot hide a scoop. */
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
  const repeats: Match[] = [];
  for (const { match } of ranked) {
    (seen.has(match.signature) || (match.fresh && match.familiar) ? repeats : originals).push(
      match,
    );
    seen.add(match.signature);
  }
  return [...originals, ...repeats].slice(0, count);
}
