import { GistwireError } from "../../core/request/errors.ts";
import type { AppContext } from "../env.ts";
import { hasKey } from "../http/access.ts";
import { cached } from "../http/cache.ts";
import { planOf } from "../plan.ts";
import { checkAllowance, metered, type Query } from "./allowance.ts";
import { LISTED_FEEDS, withListedFeeds } from "./feed-lists.ts";
import { NOTE_QUOTED } from "./page-store.ts";
import { feedsOf } from "./tasks.ts";

const CACHE_SECONDS = 60;

/** What a keyless route may do with the database. */
export interface Store {
  feeds: string[];
  query: Query;
  /** Notes that the answer quotes these articles, so that their pages are checked for corrections. */
  noteQuoted(sequences: number[]): Promise<unknown>;
}

const STATE = `SELECT deletions, groupings, spent_until AS spentUntil, ${LISTED_FEEDS} AS listed,
  (SELECT max(sequence) FROM articles) AS sequence FROM counters`;

/**
 * Answers a keyless GET from the stored articles: from the edge cache while neither they nor
 * `dependsOn` have changed, and otherwise within the allowance.
 */
export async function storedAnswer(
  context: AppContext,
  dependsOn: unknown,
  answer: (store: Store) => Promise<Response>,
): Promise<Response> {
  const { env, executionCtx } = context;
  const named = feedsOf(env);
  if (named.length === 0) {
    const advice = "the operator can list some in FEEDS, and POST takes feeds in the request";
    throw new GistwireError("not-configured", `this Worker follows no feeds; ${advice}`);
  }
  const { query, charge } = metered(env.ARTICLES);
  type State = { spentUntil: number; listed: string };
  const [{ spentUntil, listed, ...version }] = await query<State>(STATE, JSON.stringify(named));
  const feeds = feedsOf(await withListedFeeds(env, listed));
  const noteQuoted = async (sequences: number[]) =>
    sequences.length > 0 && query(NOTE_QUOTED, JSON.stringify(sequences), Date.now());
  const policy = { seconds: CACHE_SECONDS, dependsOn: [version, feeds, dependsOn] };
  return cached(context, policy, async () => {
    const store = { feeds, query, noteQuoted };
    if (planOf(env) === "paid" || hasKey(context)) return answer(store);
    checkAllowance(context, spentUntil);
    return answer(store).finally(() => executionCtx.waitUntil(charge()));
  });
}
