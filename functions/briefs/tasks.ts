import { type Env, fetchOptions, listOf } from "../env.ts";

/** A queue message. Each is small enough for one invocation's CPU on the Free plan. */
export type Task = FeedTask | PageTask | { kind: "reindex" };

export interface FeedTask {
  kind: "feed";
  feed: string;
  /** How many items were left when an earlier invocation had done its share. */
  backlog?: number;
}

export interface PageTask {
  kind: "page";
  feed: string;
  key: string;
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

/** Queues every feed, and a look for articles that another version of the analyzer indexed. */
export async function refresh(env: Env): Promise<number> {
  const tasks = feedsOf(env).map((feed): Task => ({ kind: "feed", feed }));
  if (tasks.length > 0) await enqueue(env, [...tasks, { kind: "reindex" }]);
  return tasks.length;
}
