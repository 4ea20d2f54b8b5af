// A variable holds 5 KB, so FEEDS may name OPML lists. A list is read like any feed, and what it
// names is kept in the database.
import { listedHosts } from "../../io/fetch/hosts.ts";
import { type Env, fetchOptions, namedFeeds } from "../env.ts";
import { markRead } from "./feed-store.ts";

/** A subquery that gives the JSON array of all feeds in the lists that ?1 names. */
export const LISTED_FEEDS = `(SELECT json_group_array(json(feeds)) FROM feed_lists WHERE instr(?1, json_quote(url)))`;

/** The environment, with the feeds of its lists. `listed` is the value of `LISTED_FEEDS`, if it was read. */
export async function withListedFeeds(env: Env, listed?: string): Promise<Env> {
  const feeds = namedFeeds(env);
  if (feeds.length === 0) return env;
  const read = () =>
    env.ARTICLES.prepare(`SELECT ${LISTED_FEEDS} AS listed`).bind(JSON.stringify(feeds));
  const lists = listed ?? (await read().first<string>("listed"));
  return { ...env, listedFeeds: JSON.parse(lists ?? "[]").flat() };
}

/** Keeps a list's feeds, and gives those that are new. A list may lead to the web, but to no private host. */
export async function saveList(env: Env, list: string, addresses: string[]): Promise<string[]> {
  const { ARTICLES: database } = env;
  const rules = [listedHosts(["*"], ""), fetchOptions(env, namedFeeds(env)).hosts];
  const feeds = addresses.filter((address) => rules.some(({ allows }) => allows(new URL(address))));
  const leftOut = addresses.length - feeds.length;
  const title = `A list of ${feeds.length} feeds${leftOut > 0 ? `, and ${leftOut} outside ALLOWED_HOSTS` : ""}`;
  await database.batch([
    database
      .prepare("INSERT OR REPLACE INTO feed_lists VALUES (?, ?)")
      .bind(list, JSON.stringify(feeds)),
    markRead(database, list, title),
  ]);
  const known = new Set([...namedFeeds(env), ...(env.listedFeeds ?? [])]);
  return feeds.filter((feed) => !known.has(feed));
}
