// Which articles' pages are to be fetched: those of teasers, and again those that briefs quote.

import { DAY, HOUR } from "../../core/time.ts";
import type { Validators } from "./feed-store.ts";
import type { PageTask } from "./tasks.ts";

/** With a cron trigger every half hour, a page is checked within six hours. */
const CHECK_AFTER = 5.5 * HOUR;
/** How long after a brief has quoted it an article counts as quoted. */
const QUOTED_FOR = DAY;
/** Rows written are a quota, so a quotation is noted again only after this long. */
export const NOTE_AFTER = 6 * HOUR;

export interface StoredPage extends Validators {
  url: string;
  fingerprint: number;
  fromPage: number;
  departed: number;
  text: string;
}

const STORED_PAGE = `url, fingerprint, from_page AS fromPage, left_at IS NOT NULL AS departed, text,
  page_etag AS etag, page_last_modified AS lastModified`;

/** The feed's teasers whose page is still wanted, newest first. */
export async function waitingPages(database: D1Database, feed: string) {
  const sql = `SELECT key, url FROM articles INDEXED BY articles_by_departure
    WHERE left_at IS NULL AND feed = ? AND page_tries > 0 ORDER BY time DESC`;
  return (await database.prepare(sql).bind(feed).all<{ key: string; url: string }>()).results;
}

/** Spends one of a teaser's tries beforehand, so that a page that exhausts the CPU is given up too. */
export function claimPage(database: D1Database, { feed, key, again }: PageTask) {
  const sql = again
    ? `SELECT ${STORED_PAGE} FROM articles WHERE feed = ? AND key = ? AND url IS NOT NULL`
    : `UPDATE articles SET page_tries = page_tries - 1 WHERE feed = ? AND key = ? AND page_tries > 0
       RETURNING ${STORED_PAGE}`;
  return database.prepare(sql).bind(feed, key).first<StoredPage>();
}

/** Stops wanting a page, unless its item was edited in the meantime. */
export function closePage(
  database: D1Database,
  { feed, key }: PageTask,
  { fingerprint, etag = null, lastModified = null }: Validators & { fingerprint: number },
) {
  const sql = `UPDATE articles SET page_tries = 0, page_etag = ?4, page_last_modified = ?5
    WHERE feed = ?1 AND key = ?2 AND fingerprint = ?3`;
  return database.prepare(sql).bind(feed, key, fingerprint, etag, lastModified);
}

/** Notes that a brief has quoted the articles with these sequences (?1) at this time (?2). */
export const NOTE_QUOTED = `UPDATE articles SET quoted_at = ?2
  WHERE sequence IN (SELECT value FROM json_each(?1)) AND coalesce(quoted_at, 0) < ?2 - ${NOTE_AFTER}`;

/**
 * Takes the quoted articles that have waited longest for a check. One that its feed still gives in
 * full needs none: the feed is checked.
 */
export async function claimChecks(
  database: D1Database,
  feeds: string[],
  now: number,
  most: number,
) {
  const sql = `UPDATE articles SET checked_at = ?1 WHERE sequence IN (
      SELECT sequence FROM articles INDEXED BY articles_by_quotation
      WHERE quoted_at > ?1 - ${QUOTED_FOR + NOTE_AFTER} AND checked_at <= ?1 - ${CHECK_AFTER}
        AND url IS NOT NULL AND (from_page OR left_at IS NOT NULL)
        AND feed IN (SELECT value FROM json_each(?2))
      ORDER BY checked_at LIMIT ?3
    ) RETURNING feed, key`;
  const claim = database.prepare(sql).bind(now, JSON.stringify(feeds), most);
  const { results } = await claim.all<{ feed: string; key: string }>();
  return results.map((article): PageTask => ({ kind: "page", ...article, again: true }));
}
