import { DAY } from "../../core/brief/request.ts";
import type { Env } from "../env.ts";
import { describeError } from "../http/problem.ts";
import { expire, reindexSome } from "./article-store.ts";
import { ingestFeed } from "./ingest-feed.ts";
import { ingestPage } from "./ingest-page.ts";
import { enqueue, feedsOf, refresh, type Task } from "./tasks.ts";

export { briefRoutes } from "./routes.ts";

const DEFAULT_ARTICLE_DAYS = 30;
const RETRY_SECONDS = 60;

/** The cron trigger: queues the feeds, and deletes the articles that have expired. */
export async function scheduled({ scheduledTime }: ScheduledController, env: Env): Promise<void> {
  await refresh(env);
  const days = Number(env.ARTICLE_DAYS) > 0 ? Number(env.ARTICLE_DAYS) : DEFAULT_ARTICLE_DAYS;
  await expire(env.ARTICLES, scheduledTime - days * DAY);
}

/** The queue's consumer. A publisher's failure is recorded; only ours has a message sent again. */
export async function queue({ messages }: MessageBatch<unknown>, env: Env): Promise<void> {
  for (const message of messages) {
    const task = message.body as Task;
    try {
      await run(env, task);
      message.ack();
    } catch (error) {
      console.error(JSON.stringify({ event: "ingest", kind: task.kind, ...describeError(error) }));
      message.retry({ delaySeconds: RETRY_SECONDS });
    }
  }
}

async function run(env: Env, task: Task): Promise<void> {
  if (task.kind === "reindex") {
    if (await reindexSome(env.ARTICLES)) await enqueue(env, [task]);
  } else if (feedsOf(env).includes(task.feed)) {
    await (task.kind === "feed" ? ingestFeed(env, task) : ingestPage(env, task));
  }
}
