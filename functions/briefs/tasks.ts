import { type Env, fetchOptions, listOf } from "../env.ts";
import { dueFeeds } from "./feed-store.ts";

/** A queue message. Each is small enough for one invocation's CPU on the Free plan. */
export type Task = FeedTask | PageTask | { kind: "reindex" };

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

/** The most messages that a queue takes in one call. */
export const SEND_BATCH = 100;

export async function enqueue({ INGEST }: Env, tasks: Task[]): Promise<void> {
  for (let first = 0; first < tasks.length; first += SEND_BATCH) {
    await INGEST.sendBatch(tasks.slice(first, first + SEND_BATCH).map((body) => ({ body })));
  }
}

export function feedsOf(env: Env): string[] {
  return [...new Set(listOf(env.FEEDS))];
}

/** The rules of `url` input. To list a feed is also to allow its host. */
export function ingestOptions(env: Env) {
  return fetchOptions(env, feedsOf(env));
}

/** Queues the feeds that are due, and a look for articles that another analyzer version indexed. */
export async function refresh(env: Env, by: "cron" | "operator", now = Date.now()) {
  const feeds = feedsOf(env);
  if (feeds.length === 0) return 0;
  const due = await dueFeeds(env.ARTICLES, feeds, now, by);
  await enqueue(env, [...due.map((feed): Task => ({ kind: "feed", feed })), { kind: "reindex" }]);
  return due.length;
}
