import { DIGEST_LIMITS } from "../../core/brief/digest/request.ts";
import { fetchFeed, pageReader } from "../../io/fetch/fetch-feeds.ts";
import type { Sources } from "../../io/fetch/from-feeds.ts";
import { feedOrListOf, readFeeds } from "../../io/fetch/read-feeds.ts";
import { type Env, fetchOptions } from "../env.ts";
import { checkLimit, limitsOf } from "../plan.ts";

/** Several pages are read at once, and an isolate has 128 MB. */
const PAGE_BYTES = 2_000_000;
/** Feeds and pages together. The Free plan allows 50 subrequests, with redirects and robots.txt. */
const MOST_FETCHES = 30;

/** Reads the feeds and lists that a request names, within the plan's limits. */
export async function postedFeeds(env: Env, addresses: string[]): Promise<Sources> {
  const options = fetchOptions(env);
  let totalBytes = 0;
  let fetches = 0;
  const read = async (url: string) => {
    fetches++;
    const fetched = await fetchFeed(url, options);
    checkLimit(env, "markup", totalBytes + fetched.bytes.length, "feeds");
    totalBytes += fetched.bytes.length;
    return feedOrListOf(fetched);
  };
  const outcome = await readFeeds(addresses, { read, most: DIGEST_LIMITS.feeds });
  const readPage = pageReader({ ...options, maxBytes: Math.min(limitsOf(env).markup, PAGE_BYTES) });
  return {
    ...outcome,
    readPage: async (url) => (++fetches > MOST_FETCHES ? undefined : readPage(url)),
  };
}
