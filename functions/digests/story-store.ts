// Reading stored stories. Every query has a limit, so that none costs more as the archive grows.

import { HOUR } from "../../core/time.ts";
import type { Store } from "../briefs/stored-answer.ts";

export interface StoryArticle {
  story: number;
  row: number;
  arrival: number;
  feed: string;
  key: string;
  source: string | null;
  title: string | null;
  url: string | null;
  time: number;
  earliest: number | null;
  signature: number;
  leadKey: number;
  bare: number;
}

/** The latest articles that are counted: of those that joined a story, and of any kind. */
const COUNTED = { joined: 400, any: 100 };
/** The latest articles that are listed of one story. */
const MOST_ARTICLES = 200;
/** For a reader who gives no `since`, the news is what came this long before the latest article. */
export const TODAY = 36 * HOUR;

const FOLLOWED = "instr(?1, json_quote(feed))";

const latest = (condition: string, limit: number) => `SELECT * FROM (
  SELECT sequence, story, feed, time FROM articles WHERE sequence >= ?2 AND ${condition} AND ${FOLLOWED}
  ORDER BY sequence DESC LIMIT ${limit})`;

/**
 * The stories that most feeds carry, of articles from sequence ?2 and time ?3 on.
 * `waiting` is the first of the articles that have just come and have no story yet.
 */
const BIGGEST = `
  WITH counted AS MATERIALIZED (
    ${latest("story <> arrival", COUNTED.joined)} UNION ${latest("+story IS NOT NULL", COUNTED.any)}
  ), newest AS MATERIALIZED (SELECT max(time) AS time FROM counted),
  head AS MATERIALIZED (SELECT coalesce(max(sequence), 0) AS sequence FROM articles)
  SELECT (SELECT time FROM newest) AS newest, (
    SELECT json_group_array(story) FROM (
      SELECT story FROM counted WHERE time >= coalesce(?3, time) GROUP BY story
      ORDER BY count(DISTINCT feed) FILTER (WHERE ?2 > 0 OR time >= (SELECT time FROM newest) - ${TODAY}) DESC,
        count(*) DESC, max(time) DESC
      LIMIT ?4)
  ) AS stories, (SELECT sequence FROM head) AS head, (
    SELECT min(sequence) FROM articles
    WHERE story IS NULL AND sequence > (SELECT sequence FROM head) - ${HOUR}
  ) AS waiting`;

export async function biggestStories(
  store: Store,
  from: { sequence: number; time?: number },
  count: number,
) {
  type Row = { stories: string; newest: number | null; head: number; waiting: number | null };
  const values = [JSON.stringify(store.feeds), from.sequence, from.time ?? null, count];
  const [{ stories, newest, head, waiting }] = await store.query<Row>(BIGGEST, ...values);
  return { stories: JSON.parse(stories) as number[], newest: newest ?? 0, head, waiting };
}

const ARTICLES = `
  SELECT story, sequence AS row, arrival, feed, articles.key, feeds.title AS source, articles.title,
    articles.url, time, earliest, signature, lead_key AS leadKey, text IS articles.title AS bare
  FROM json_each(?2) AS wanted CROSS JOIN articles ON story = wanted.value AND sequence >= coalesce(
    (SELECT sequence FROM articles WHERE story = wanted.value
      ORDER BY sequence DESC LIMIT 1 OFFSET ${MOST_ARTICLES - 1}), 0)
  LEFT JOIN feeds ON feeds.url = feed WHERE ${FOLLOWED}`;

export function articlesOfStories(store: Store, stories: number[]): Promise<StoryArticle[]> {
  return store.query<StoryArticle>(ARTICLES, JSON.stringify(store.feeds), JSON.stringify(stories));
}

/** The stories of these articles, in their order. */
export async function storiesOfArticles(store: Store, sequences: number[]): Promise<number[]> {
  const sql =
    "SELECT story FROM json_each(?) CROSS JOIN articles ON sequence = value WHERE +story IS NOT NULL";
  const rows = await store.query<{ story: number }>(sql, JSON.stringify(sequences));
  return [...new Set(rows.map(({ story }) => story))];
}

/** The stories that these public ids stand for now. */
export async function storiesOfIds(store: Store, ids: string[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const sql = `SELECT coalesce(story, value) AS story
    FROM json_each(?) LEFT JOIN merged_stories ON merged_stories.id = value`;
  const numbers = ids.map((id) => Number.parseInt(id, 36));
  return (await store.query<{ story: number }>(sql, JSON.stringify(numbers))).map(
    ({ story }) => story,
  );
}

export function idOfStory(story: number): string {
  return story.toString(36);
}
