import { ARTICLE_CHARACTERS } from "../../core/brief/archive.ts";
import { opening } from "../../core/brief/excerpt.ts";
import { hash } from "../../core/brief/hash.ts";
import type { Feed, FeedItem } from "../../core/read/feed.ts";
import { readItem } from "../../core/read/feed-item.ts";
import { expected, feedOf, fetchFeed } from "../../io/fetch/fetch-feeds.ts";
import { feedOrListOf } from "../../io/fetch/read-feeds.ts";
import { queueGrouping } from "../digests/task.ts";
import { type Env, namedFeeds } from "../env.ts";
import { type NewArticle, saveArticles } from "./article-store.ts";
import { addShares, nextShare, type Share, sharesOf } from "./backlog.ts";
import { saveList } from "./feed-lists.ts";
import {
  type Listed,
  lastLook,
  markDeparted,
  markFailed,
  markRead,
  type Validators,
} from "./feed-store.ts";
import { queuePages } from "./ingest-page.ts";
import { deleteArticles, retractedAmong } from "./removal.ts";
import { enqueue, type FeedTask, ingestOptions } from "./tasks.ts";

/** Does a share of what the last look at a feed left, or else looks again, and queues the rest. */
export async function ingestFeed(env: Env, { kind, feed }: FeedTask): Promise<void> {
  const waiting = await nextShare(env.ARTICLES, feed);
  if (waiting) {
    await env.ARTICLES.batch([...(await doShare(env, feed, waiting.share)), waiting.done]);
    return enqueue(env, [{ kind: "backlog", feed }]);
  }
  const outcome = kind === "feed" ? await look(env, feed) : "done";
  if (outcome === "unfinished") await enqueue(env, [{ kind: "backlog", feed }]);
  if (outcome === "done") await Promise.all([queuePages(env, feed), queueGrouping(env)]);
}

async function look(env: Env, address: string): Promise<"failed" | "unfinished" | "done"> {
  const { ARTICLES: database } = env;
  const { time, validators, listed } = await lastLook(database, address);
  const outcome = await download(env, address, validators).catch(expected);
  if (outcome instanceof Error) {
    await markFailed(database, address, outcome).run();
    return "failed";
  }
  if (!outcome) {
    await markRead(database, address, null, validators).run();
    return "done";
  }

  const { feed } = outcome;
  if (Array.isArray(feed)) {
    const added = await saveList(env, address, feed);
    await enqueue(
      env,
      added.map((url) => ({ kind: "feed", feed: url })),
    );
    return "done";
  }
  const mentioned = new Set([...feed.items.map(({ key }) => key), ...feed.deleted]);
  const departed = listed.filter(({ key }) => !mentioned.has(key));
  const departures = departed.flatMap(({ key, url }) => (url ? [{ key, url }] : []));
  const [first, ...later] = sharesOf({ items: changedItems(feed, listed, time), departures });
  // One transaction: with the validators saved and the rest lost, "not modified" would hide it.
  await database.batch([
    ...(await doShare(env, address, first)),
    ...addShares(database, address, later),
    deleteArticles(database, address, feed.deleted),
    markDeparted(database, address, departed),
    markRead(database, address, feed.title, outcome.validators),
  ]);
  return later.length > 0 ? "unfinished" : "done";
}

/** The feed, or nothing if it has not changed. */
async function download(env: Env, url: string, validators?: Validators) {
  const fetched = await fetchFeed(url, { ...ingestOptions(env), ...validators });
  // Only the operator can name a list, so that no list leads to another.
  const read = namedFeeds(env).includes(url) ? feedOrListOf : feedOf;
  return fetched.notModified ? undefined : { feed: await read(fetched), validators: fetched };
}

async function doShare(env: Env, feed: string, { items, departures }: Share) {
  return [
    ...saveArticles(env.ARTICLES, feed, items.map(articleOf)),
    deleteArticles(env.ARTICLES, feed, await retractedAmong(env, departures)),
  ];
}

/** New items and then edited ones, each oldest first, so that they arrive as they were published. */
function changedItems({ items }: Feed, listed: Listed[], lookBefore: number): Share["items"] {
  const fingerprints = new Map(listed.map(({ key, fingerprint }) => [key, fingerprint]));
  const isEdit = ({ key }: FeedItem) => Number(fingerprints.has(key));
  return items
    .map((item) => ({ ...item, fingerprint: fingerprintOf(item), lookBefore }))
    .filter(({ key, fingerprint }) => fingerprints.get(key) !== fingerprint)
    .reverse()
    .sort((a, b) => isEdit(a) - isEdit(b) || (a.time ?? 0) - (b.time ?? 0));
}

function fingerprintOf({ title, url, time, body }: FeedItem): number {
  return hash(`${title}\n${url}\n${time}\n${body.value}`);
}

function articleOf(item: Share["items"][number]): NewArticle {
  const { body, summaryOnly, ...article } = item;
  const { text, teaser } = readItem(item);
  return { ...article, teaser, text: opening(text, ARTICLE_CHARACTERS) };
}
