import { DAY } from "../../core/time.ts";
import { enqueue, type StoriesTask } from "../briefs/tasks.ts";
import type { Env } from "../env.ts";
import { activeModel } from "../models/store.ts";
import { planOf } from "../plan.ts";
import { assignStories } from "./assign.ts";

/** Articles that came this long before the latest one can wait: no digest needs them. */
const RECENT = 2 * DAY;

/**
 * Groups a batch of articles, and queues the next. On the Free plan an old archive is grouped a
 * little at each refresh, since all at once would use up the day's queue operations.
 */
export async function groupWaiting(
  env: Env,
  executionCtx: ExecutionContext,
  { spare = 0 }: StoriesTask,
) {
  const behind = await assignStories(env.ARTICLES, (language) =>
    activeModel({ env, executionCtx }, language),
  );
  if (behind === undefined) return;
  if (behind < RECENT || planOf(env) === "paid") await enqueue(env, [{ kind: "stories", spare }]);
  else if (spare > 0) await enqueue(env, [{ kind: "stories", spare: spare - 1 }]);
}

/** Queues the grouping of what a feed has just brought, if it brought anything. */
export async function queueGrouping(env: Env): Promise<void> {
  const sql = `SELECT 1 FROM articles WHERE story IS NULL
    AND sequence > (SELECT max(sequence) FROM articles) - ${RECENT} LIMIT 1`;
  if (await env.ARTICLES.prepare(sql).first()) await enqueue(env, [{ kind: "stories" }]);
}
