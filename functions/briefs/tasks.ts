import { type Env, fetchOptions, namedFeeds } from "../env.ts";
import { dueFeeds } from "./feed-store.ts";

/** A queue message. Each is small enough for one invocation's CPU on the Free plan. */
export type Task = FeedTask | PageTask | StoriesTask | { kind: "reindex" };

export interface FeedTask {
  /** A `backlog` task only goes on with what a look at the feed left to do. */
  kind: "feed" | "backlog";
  feed: string;
}

export interface PageTask {
  kind: "page";
  feed: string;
  key: string;
  /** Set for the check of an article that briefs are quoting. */
  again?: true;
}

export interface StoriesTask {
  kind: "stories";
  /** How many more batches may follow of articles that are too old for any digest. */
  spare?: number;
}

/** About 5,000 articles a day, for an eighth of the Free plan's queue operations. */
const OLD_BATCHES = 8;

/** The most messages that a queue takes in one call. */
export const SEND_BATCH = 100;

export async function enqueue({ INGEST }: Env, tasks: Task[]): Promise<void> {
  for (let first = 0; first < tasks.length; first += SEND_BATCH) {
    await INGEST.sendBatch(tasks.slice(first, first + SEND_BATCH).map((body) => ({ body })));
  }
}

export function feedsOf(env: Env): string[] {
  return [...new Set([...namedFeeds(env), ...(env.listedFeeds ?? [])])];
}

/** The rules of `url` input. To list a feed is also to allow its host. */
export function ingestOptions(env: Env) {
  return fetchOptions(env, feedsOf(env));
}

/** Queues the feeds that are due, and a look for articles with no story or an outdated index. */
export async function refresh(env: Env, by: "cron" | "operator", now = Date.now()) {
  const feeds = feedsOf(env);
  if (feeds.length === 0) return 0;
  const due = await dueFeeds(env.ARTICLES, feeds, now, by);
  const chores: Task[] = [{ kind: "reindex" }, { kind: "stories", spare: OLD_BATCHES }];
  await enqueue(env, [...due.map((feed): Task => ({ kind: "feed", feed })), ...chores]);
  return due.length;
}
