import { ARTICLE_CHARACTERS } from "../../core/brief/archive.ts";
import { opening } from "../../core/brief/excerpt.ts";
import { termsOf } from "../../core/brief/terms.ts";
import type { ErrorCode, GistwireError } from "../../core/request/errors.ts";
import { checkedUrl } from "../../io/fetch/bounded-fetch.ts";
import { expected, fetchArticle } from "../../io/fetch/fetch-feeds.ts";
import { isTakenDown, refusalOf } from "../../io/fetch/refusal.ts";
import type { Env } from "../env.ts";
import { savePage } from "./article-store.ts";
import { markPage } from "./feed-store.ts";
import { claimPage, closePage, type StoredPage, waitingPages } from "./page-store.ts";
import { deleteArticles } from "./removal.ts";
import { pausedSites, politeVisitor } from "./site-store.ts";
import { enqueue, ingestOptions, type PageTask, SEND_BATCH } from "./tasks.ts";

const WORTH_RETRYING: ErrorCode[] = [
  "fetch-failed",
  "fetch-status",
  "fetch-timeout",
  "rate-limited",
];

/**
 * Queues the pages of a feed's teasers. The database says which are due, so a lost message costs
 * only time, and a page on a host that is not allowed, or is paused, waits.
 */
export async function queuePages(env: Env, feed: string): Promise<void> {
  const waiting = await waitingPages(env.ARTICLES, feed);
  if (waiting.length === 0) return;
  const { hosts } = ingestOptions(env);
  const paused = await pausedSites(env.ARTICLES);
  const tasks: PageTask[] = [];
  let refusal: Error | undefined;
  for (const { key, url } of waiting) {
    try {
      if (!paused.has(checkedUrl(url, hosts).origin)) tasks.push({ kind: "page", feed, key });
    } catch (error) {
      refusal = expected(error);
    }
  }
  if (refusal) await markPage(env.ARTICLES, feed, refusal).run();
  await enqueue(env, tasks.slice(0, SEND_BATCH));
}

/** Puts the text of an article's page in the place of the stored one, which stays if that fails. */
export async function ingestPage(env: Env, task: PageTask): Promise<void> {
  const { ARTICLES: database } = env;
  const stored = await claimPage(database, task);
  if (!stored) return;
  const { url, etag, lastModified, fingerprint } = stored;
  const page = await politeVisitor(env)(url, (options) =>
    fetchArticle(url, { ...options, etag, lastModified }),
  );
  if (page instanceof Error) {
    await database.batch(afterFailure(database, task, stored, page));
  } else if (page) {
    const text = opening(page.text, ARTICLE_CHARACTERS);
    await database.batch([
      ...(isArticle(text, stored, task) ? [savePage(database, task.feed, task.key, text)] : []),
      markPage(database, task.feed),
      closePage(database, task, { ...page, fingerprint }),
    ]);
  }
}

function afterFailure(
  database: D1Database,
  task: PageTask,
  stored: StoredPage,
  error: GistwireError,
) {
  if (stored.departed && isTakenDown(error)) {
    return [deleteArticles(database, task.feed, [task.key])];
  }
  const mayPass = WORTH_RETRYING.includes(error.code) && refusalOf(error).status !== 410;
  const ending = mayPass ? [] : [closePage(database, task, stored)];
  return [markPage(database, task.feed, error), ...ending];
}

/** Tells an article's page from a paywall, a consent form, or another's page that it only cites. */
function isArticle(page: string, { text, fromPage }: StoredPage, { again }: PageTask): boolean {
  if (fromPage) return page.length > text.length / 2;
  if (!again) return page.length > text.length;
  const [found, known] = [new Set(termsOf(page)), new Set(termsOf(text))];
  const shared = [...found].filter((term) => known.has(term));
  return shared.length > Math.max(found.size, known.size) / 2;
}
