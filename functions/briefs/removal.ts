// The ways an article leaves before it expires: its publisher retracts it, or the operator removes it.
import pLimit from "p-limit";
import { articleId, hashToken } from "../../core/brief/hash.ts";
import type { Removal } from "../../core/brief/request.ts";
import { boundedFetch, MOST_CONNECTIONS } from "../../io/fetch/bounded-fetch.ts";
import { isTakenDown } from "../../io/fetch/refusal.ts";
import type { Env } from "../env.ts";
import { politeVisitor } from "./site-store.ts";
import { feedsOf } from "./tasks.ts";

export interface Departure {
  key: string;
  url: string;
}

export function deleteArticles(database: D1Database, feed: string, keys: string[]) {
  const sql = "DELETE FROM articles WHERE feed = ? AND key IN (SELECT value FROM json_each(?))";
  return database.prepare(sql).bind(feed, JSON.stringify(keys));
}

/** Of articles that have left their feed, the keys of those whose page was taken down too. */
export async function retractedAmong(env: Env, departures: Departure[]): Promise<string[]> {
  const visit = politeVisitor(env);
  // Only the status matters, so no body is read. Some servers answer HEAD with a false 404.
  const outcomes = await pLimit(MOST_CONNECTIONS).map(departures, ({ url }) =>
    visit(url, (options) => boundedFetch(url, { ...options, maxBytes: 0 })),
  );
  return departures.filter((_, index) => isTakenDown(outcomes[index])).map(({ key }) => key);
}

/** Deletes the articles with this address or id, and bars them. Says how many were stored. */
export async function removeForGood(env: Env, { url, id }: Removal) {
  const { ARTICLES: database } = env;
  // An id starts with the hash of its feed, so only that feed's keys are read.
  const feed = feedsOf(env).find((address) => id?.startsWith(hashToken(address)));
  const lookUp = url
    ? database.prepare("SELECT feed, key FROM articles WHERE url = ?").bind(url)
    : database.prepare("SELECT feed, key FROM articles WHERE feed = ?").bind(feed ?? null);
  const { results } = await lookUp.all<{ feed: string; key: string }>();
  const named = results.filter(({ feed, key }) => url || articleId(feed, key) === id);
  const names = [url ?? id, ...named.map(({ feed, key }) => articleId(feed, key))];
  const bar = database.prepare("INSERT OR IGNORE INTO removed SELECT value FROM json_each(?)");
  await database.batch([
    bar.bind(JSON.stringify(names)),
    ...named.map(({ feed, key }) => deleteArticles(database, feed, [key])),
  ]);
  return named.length;
}
