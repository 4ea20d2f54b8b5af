// What is known about each feed: its validators, its health, and which articles it lists now.

import { isoDate } from "../../core/brief/document.ts";
import { HOUR } from "../../core/time.ts";
import { refusalOf } from "../../io/fetch/refusal.ts";

export interface Validators {
  etag?: string | null;
  lastModified?: string | null;
}

/** An article that was in its feed at the last look. */
export interface Listed {
  key: string;
  fingerprint: number;
  url: string | null;
}

export async function lastLook(database: D1Database, feed: string) {
  const statements = [
    "SELECT etag, last_modified AS lastModified, succeeded_at AS time FROM feeds WHERE url = ?",
    "SELECT key, fingerprint, url FROM articles INDEXED BY articles_by_departure WHERE left_at IS NULL AND feed = ?",
  ];
  const [look, listed] = await database.batch(
    statements.map((sql) => database.prepare(sql).bind(feed)),
  );
  const { time, ...validators } = (look.results[0] ?? {}) as Validators & { time?: number | null };
  return { time: time ?? 0, validators, listed: listed.results as Listed[] };
}

/** Starts the time to expiry of articles that the feed no longer lists. Runs before `markRead`. */
export function markDeparted(database: D1Database, feed: string, departed: Listed[]) {
  const sql = `UPDATE articles SET left_at = (SELECT succeeded_at FROM feeds WHERE url = ?1)
    WHERE feed = ?1 AND key IN (SELECT value FROM json_each(?2))`;
  return database.prepare(sql).bind(feed, JSON.stringify(departed.map(({ key }) => key)));
}

export function markRead(
  database: D1Database,
  feed: string,
  title: string | null,
  validators: Validators = {},
) {
  const sql = `INSERT INTO feeds (url, title, etag, last_modified, succeeded_at) VALUES (?1, ?2, ?3, ?4, ?5)
    ON CONFLICT (url) DO UPDATE SET title = coalesce(?2, title), etag = ?3, last_modified = ?4, succeeded_at = ?5,
      failures = 0, due_at = 0, gone = 0, retry_at = 0`;
  const { etag = null, lastModified = null } = validators;
  return database.prepare(sql).bind(feed, title, etag, lastModified, Date.now());
}

/**
 * After one failure a feed is tried at the next refresh. Each further one doubles the time between
 * tries, up to eight hours.
 */
const BACKOFF = `((1 << min(failures, 4)) - 1) * ${HOUR / 2}`;

export function markFailed(database: D1Database, feed: string, error: Error) {
  const sql = `INSERT INTO feeds (url, error, failed_at, failures, gone, retry_at) VALUES (?1, ?2, ?3, 1, ?4, ?5)
    ON CONFLICT (url) DO UPDATE SET error = ?2, failed_at = ?3, gone = ?4, retry_at = ?5,
      failures = failures + 1, due_at = iif(failures, ?3 + ${BACKOFF}, 0)`;
  const { status, retryAt = 0 } = refusalOf(error);
  return database.prepare(sql).bind(feed, error.message, Date.now(), status === 410, retryAt);
}

/** The feeds that may be read now. The operator may retry any that has not asked us to wait. */
export async function dueFeeds(
  database: D1Database,
  feeds: string[],
  now: number,
  by: "cron" | "operator",
): Promise<string[]> {
  const held = by === "cron" ? "gone OR max(due_at, retry_at) > ?" : "retry_at > ?";
  const rows = await database.prepare(`SELECT url FROM feeds WHERE ${held}`).bind(now).raw();
  const waiting = new Set(rows.flat());
  return feeds.filter((feed) => !waiting.has(feed));
}

/** Records how the feed's latest teaser page went. */
export function markPage(database: D1Database, feed: string, error?: Error) {
  const sql = "UPDATE feeds SET page_error = ?2 WHERE url = ?1 AND page_error IS NOT ?2";
  return database.prepare(sql).bind(feed, error?.message ?? null);
}

interface StatusRow {
  url: string;
  title: string | null;
  succeeded_at: number | null;
  failed_at: number | null;
  error: string | null;
  page_error: string | null;
  gone: number | null;
  held_until: number | null;
  articles: number;
  pagesWaiting: number;
}

export async function feedStatuses(database: D1Database, feeds: string[]) {
  const sql = `SELECT value AS url, feeds.title, succeeded_at, failed_at, error, page_error, gone,
      nullif(max(due_at, retry_at), 0) AS held_until,
      count(sequence) AS articles, count(*) FILTER (WHERE page_tries > 0 AND left_at IS NULL) AS pagesWaiting
    FROM json_each(?) AS listed LEFT JOIN feeds ON feeds.url = value LEFT JOIN articles ON feed = value
    GROUP BY listed.key ORDER BY listed.key`;
  const { results } = await database.prepare(sql).bind(JSON.stringify(feeds)).all<StatusRow>();
  return results.map((row) => ({
    url: row.url,
    title: row.title,
    state: stateOf(row),
    lastSuccess: isoDate(row.succeeded_at),
    lastError: row.error === null ? null : { date: isoDate(row.failed_at), detail: row.error },
    nextAttempt: row.gone ? null : isoDate(row.held_until),
    articles: row.articles,
    pagesWaiting: row.pagesWaiting,
    pageError: row.page_error,
  }));
}

function stateOf({ succeeded_at, failed_at, gone }: StatusRow) {
  if (gone) return "gone";
  if ((failed_at ?? 0) > (succeeded_at ?? 0)) return "failing";
  return succeeded_at === null ? "waiting" : "ok";
}
