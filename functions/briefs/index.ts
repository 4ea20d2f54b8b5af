import { readFeed } from "../../core/read/feed.ts";
import { readItem } from "../../core/read/feed-item.ts";
import { DAY } from "../../core/time.ts";
import { expireMerged } from "../digests/assign.ts";
import { groupWaiting } from "../digests/task.ts";
import type { Env } from "../env.ts";
import { describeError } from "../http/problem.ts";
import { planOf } from "../plan.ts";
import { expire, reindexSome } from "./article-store.ts";
import { dropBacklog } from "./backlog.ts";
import { withListedFeeds } from "./feed-lists.ts";
import { markFailed } from "./feed-store.ts";
import { ingestFeed } from "./ingest-feed.ts";
import { ingestPage } from "./ingest-page.ts";
import { claimChecks } from "./page-store.ts";
import { expireSites } from "./site-store.ts";
import { enqueue, feedsOf, refresh, type StoriesTask, type Task } from "./tasks.ts";

export { briefRoutes } from "./routes.ts";

const DEFAULT_ARTICLE_DAYS = 30;
/** Quoted pages checked at each refresh. On Free, they take under a third of the queue's quota. */
const CHECKS = { free: 20, paid: 1000 };
const RETRY_SECONDS = 60;
const ATTEMPTS_A_SHARE = 2;
const INTERRUPTED =
  "a read did not finish: storage failed, or the feed needs more CPU than the plan allows";

/** For start-up, which has CPU to spare: the first parse also compiles the parser. */
export function warmUpFeeds(): void {
  const item = "<title>A</title><link>https://a.example/</link><pubDate>1 Jan 2027</pubDate>";
  const xml = `<rss><channel><item>${item}<description>&lt;p>It rained.</description></item></channel></rss>`;
  readFeed(xml).items.forEach(readItem);
}

/** The cron trigger: deletes what has expired, and queues the feeds and pages that are due. */
export async function scheduled(
  { scheduledTime }: ScheduledController,
  bindings: Env,
): Promise<void> {
  const env = await withListedFeeds(bindings);
  const days = Number(env.ARTICLE_DAYS) > 0 ? Number(env.ARTICLE_DAYS) : DEFAULT_ARTICLE_DAYS;
  await expire(env.ARTICLES, scheduledTime - days * DAY);
  await expireMerged(env.ARTICLES);
  await expireSites(env.ARTICLES, scheduledTime);
  await refresh(env, "cron", scheduledTime);
  const checks = await claimChecks(env.ARTICLES, feedsOf(env), scheduledTime, CHECKS[planOf(env)]);
  await enqueue(env, checks);
}

/** The queue's consumer. A publisher's failure is recorded; only ours has a message sent again. */
export async function queue(
  { messages }: MessageBatch<unknown>,
  env: Env,
  context: ExecutionContext,
): Promise<void> {
  for (const message of messages) {
    const task = message.body as Task;
    try {
      if (task.kind === "stories") await groupWaiting(env, context, task);
      else await run(await withListedFeeds(env), task, message.attempts);
      message.ack();
    } catch (error) {
      console.error(JSON.stringify({ event: "ingest", kind: task.kind, ...describeError(error) }));
      message.retry({ delaySeconds: RETRY_SECONDS });
    }
  }
}

async function run(env: Env, task: Exclude<Task, StoriesTask>, attempts: number): Promise<void> {
  if (task.kind === "reindex") {
    if (await reindexSome(env.ARTICLES)) await enqueue(env, [task]);
    return;
  }
  if (!feedsOf(env).includes(task.feed)) return;
  if (task.kind === "page") return ingestPage(env, task);
  // An invocation that is stopped cannot say so itself, so the next attempt does.
  if (attempts > 1) await markFailed(env.ARTICLES, task.feed, new Error(INTERRUPTED)).run();
  if (attempts > ATTEMPTS_A_SHARE) await env.ARTICLES.batch(dropBacklog(env.ARTICLES, task.feed));
  await ingestFeed(env, task);
}
