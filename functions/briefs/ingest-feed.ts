import { ARTICLE_CHARACTERS } from "../../core/brief/archive.ts";
import { opening } from "../../core/brief/excerpt.ts";
import { hash } from "../../core/brief/hash.ts";
import type { Feed, FeedItem } from "../../core/read/feed.ts";
import { readItem } from "../../core/read/feed-item.ts";
import { expected, feedOf, fetchFeed } from "../../io/fetch/fetch-feeds.ts";
import type { Env } from "../env.ts";
import { type NewArticle, saveArticles } from "./article-store.ts";
import {
  type Listed,
  lastLook,
  markDeparted,
  markFailed,
  markRead,
  type Validators,
} from "./feed-store.ts";
import { queuePages } from "./ingest-page.ts";
import { enqueue, type FeedTask, ingestOptions } from "./tasks.ts";

/** The most new items that one invocation reads, for the Free plan's 10 ms of CPU. */
const SHARE = { characters: 25_000, items: 50 };

/** Reads one feed, stores what is new or edited, and queues whatever is left to do. */
export async function ingestFeed(env: Env, task: FeedTask): Promise<void> {
  const { ARTICLES: database } = env;
  const { validators, listed } = await lastLook(database, task.feed);
  const outcome = await download(env, task.feed, validators).catch(expected);
  if (outcome instanceof Error) {
    await markFailed(database, task.feed, outcome).run();
    return;
  }
  if (!outcome) {
    await markRead(database, task.feed, null, validators).run();
    return queuePages(env, task.feed);
  }

  const changed = changedItems(outcome.feed, listed);
  const share = firstShare(changed);
  const backlog = changed.length - share.length;
  const keys = new Set(outcome.feed.items.map(({ key }) => key));
  const departed = listed.map(({ key }) => key).filter((key) => !keys.has(key));
  // One transaction, and no validators while items are left: "not modified" would hide them.
  await database.batch([
    ...saveArticles(database, task.feed, share.map(articleOf)),
    markDeparted(database, task.feed, departed),
    markRead(database, task.feed, outcome.feed.title, backlog === 0 ? outcome.validators : {}),
  ]);
  // A feed that differs at every look never gets nearer the end, and waits for the next refresh.
  const goOn = backlog > 0 && backlog < (task.backlog ?? Number.POSITIVE_INFINITY);
  await (goOn ? enqueue(env, [{ ...task, backlog }]) : queuePages(env, task.feed));
}

/** The feed, or nothing if it has not changed. */
async function download(env: Env, url: string, validators?: Validators) {
  const fetched = await fetchFeed(url, { ...ingestOptions(env), ...validators });
  return fetched.notModified ? undefined : { feed: await feedOf(fetched), validators: fetched };
}

/** New items and then edited ones, each oldest first, so that they arrive as they were published. */
function changedItems({ items }: Feed, listed: Listed[]): FeedItem[] {
  const fingerprints = new Map(listed.map(({ key, fingerprint }) => [key, fingerprint]));
  const isEdit = ({ key }: FeedItem) => Number(fingerprints.has(key));
  return items
    .filter((item) => !isEdit(item) || fingerprints.get(item.key) !== fingerprintOf(item))
    .reverse()
    .sort((a, b) => isEdit(a) - isEdit(b) || (a.time ?? 0) - (b.time ?? 0));
}

function firstShare(items: FeedItem[]): FeedItem[] {
  let characters = 0;
  return items.slice(0, SHARE.items).filter(({ body }, index) => {
    characters += body.value?.length ?? 0;
    return index === 0 || characters <= SHARE.characters;
  });
}

function fingerprintOf({ title, url, time, body }: FeedItem): number {
  return hash(`${title}\n${url}\n${time}\n${body.value}`);
}

function articleOf(item: FeedItem): NewArticle {
  const { key, title, url, time } = item;
  const { text, teaser } = readItem(item);
  const fingerprint = fingerprintOf(item);
  return { key, fingerprint, title, url, time, teaser, text: opening(text, ARTICLE_CHARACTERS) };
}
