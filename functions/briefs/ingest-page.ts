import { ARTICLE_CHARACTERS } from "../../core/brief/archive.ts";
import { opening } from "../../core/brief/excerpt.ts";
import type { ErrorCode } from "../../core/request/errors.ts";
import { checkedUrl } from "../../io/fetch/bounded-fetch.ts";
import { expected, fetchArticleText } from "../../io/fetch/fetch-feeds.ts";
import type { Env } from "../env.ts";
import { claimPage, closePage, savePage, waitingPages } from "./article-store.ts";
import { markPage } from "./feed-store.ts";
import { enqueue, ingestOptions, type PageTask, SEND_BATCH } from "./tasks.ts";

const WORTH_RETRYING: ErrorCode[] = ["fetch-failed", "fetch-status", "fetch-timeout"];

/**
 * Queues the pages of a feed's teasers. The database says which are due, so a lost message costs
 * only time, and a page on a host that is not allowed waits until it is.
 */
export async function queuePages(env: Env, feed: string): Promise<void> {
  const { hosts } = ingestOptions(env);
  const tasks: PageTask[] = [];
  let refusal: Error | undefined;
  for (const { key, url } of await waitingPages(env.ARTICLES, feed)) {
    try {
      checkedUrl(url, hosts);
      tasks.push({ kind: "page", feed, key });
    } catch (error) {
      refusal = expected(error);
    }
  }
  if (refusal) await markPage(env.ARTICLES, feed, refusal).run();
  await enqueue(env, tasks.slice(0, SEND_BATCH));
}

/** Puts the text of an article's page in the place of its teaser, which stays if that fails. */
export async function ingestPage(env: Env, { feed, key }: PageTask): Promise<void> {
  const { ARTICLES: database } = env;
  const article = await claimPage(database, feed, key);
  if (!article) return;
  const page = await fetchArticleText(article.url, ingestOptions(env)).catch(expected);
  const close = closePage(database, feed, key, article.fingerprint);
  if (page instanceof Error) {
    const ending = WORTH_RETRYING.includes(page.code) ? [] : [close];
    await database.batch([markPage(database, feed, page), ...ending]);
    return;
  }
  // A page with less than its teaser, or much less than it had, is a paywall or a consent form.
  const isArticle = page.length > article.characters / (article.fromPage ? 2 : 1);
  const saving = isArticle
    ? [savePage(database, feed, key, opening(page, ARTICLE_CHARACTERS))]
    : [];
  await database.batch([...saving, markPage(database, feed), close]);
}
