// What is known about each feed: its validators, its health, and which articles it lists now.

export interface Validators {
  etag?: string | null;
  lastModified?: string | null;
}

/** An article that was in its feed at the last look. */
export interface Listed {
  key: string;
  fingerprint: number;
}

export async function lastLook(database: D1Database, feed: string) {
  const statements = [
    "SELECT etag, last_modified AS lastModified FROM feeds WHERE url = ?",
    "SELECT key, fingerprint FROM articles INDEXED BY articles_by_departure WHERE left_at IS NULL AND feed = ?",
  ];
  const [validators, listed] = await database.batch(
    statements.map((sql) => database.prepare(sql).bind(feed)),
  );
  return {
    validators: validators.results[0] as Validators | undefined,
    listed: listed.results as Listed[],
  };
}

/** Starts the time to expiry of articles that the feed no longer lists. Runs before `markRead`. */
export function markDeparted(database: D1Database, feed: string, keys: string[]) {
  const sql = `UPDATE articles SET left_at = (SELECT succeeded_at FROM feeds WHERE url = ?1)
    WHERE feed = ?1 AND key IN (SELECT value FROM json_each(?2))`;
  return database.prepare(sql).bind(feed, JSON.stringify(keys));
}

export function markRead(
  database: D1Database,
  feed: string,
  title: string | null,
  validators: Validators = {},
) {
  const sql = `INSERT INTO feeds (url, title, etag, last_modified, succeeded_at) VALUES (?1, ?2, ?3, ?4, ?5)
    ON CONFLICT (url) DO UPDATE SET title = coalesce(?2, title), etag = ?3, last_modified = ?4, succeeded_at = ?5`;
  const { etag = null, lastModified = null } = validators;
  return database.prepare(sql).bind(feed, title, etag, lastModified, Date.now());
}

export function markFailed(database: D1Database, feed: string, error: Error) {
  const sql = `INSERT INTO feeds (url, error, failed_at) VALUES (?1, ?2, ?3)
    ON CONFLICT (url) DO UPDATE SET error = ?2, failed_at = ?3`;
  return database.prepare(sql).bind(feed, error.message, Date.now());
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
  articles: number;
  pagesWaiting: number;
}

export async function feedStatuses(database: D1Database, feeds: string[]) {
  const sql = `SELECT value AS url, feeds.title, succeeded_at, failed_at, error, page_error,
      count(sequence) AS articles, count(*) FILTER (WHERE page_tries > 0 AND left_at IS NULL) AS pagesWaiting
    FROM json_each(?) AS listed LEFT JOIN feeds ON feeds.url = value LEFT JOIN articles ON feed = value
    GROUP BY listed.key ORDER BY listed.key`;
  const { results } = await database.prepare(sql).bind(JSON.stringify(feeds)).all<StatusRow>();
  const dateOf = (time: number | null) => (time === null ? null : new Date(time).toISOString());
  return results.map((row) => ({
    url: row.url,
    title: row.title,
    state: stateOf(row),
    lastSuccess: dateOf(row.succeeded_at),
    lastError: row.error === null ? null : { date: dateOf(row.failed_at), detail: row.error },
    articles: row.articles,
    pagesWaiting: row.pagesWaiting,
    pageError: row.page_error,
  }));
}

function stateOf({ succeeded_at, failed_at }: StatusRow) {
  if ((failed_at ?? 0) > (succeeded_at ?? 0)) return "failing";
  return succeeded_at === null ? "waiting" : "ok";
}
