// Web APIs only: the CLI reads feeds through this file too.
import pLimit from "p-limit";
import { readDocument } from "../../core/read/document.ts";
import { type Feed, readFeed } from "../../core/read/feed.ts";
import { GistwireError } from "../../core/request/errors.ts";
import {
  boundedFetch,
  type Fetched,
  type FetchOptions,
  MOST_CONNECTIONS,
} from "./bounded-fetch.ts";
import { fetchPage } from "./fetch-job.ts";
import { refusalOf } from "./refusal.ts";
import { fetchRobots, obeying } from "./robots.ts";

const FEED_TYPES =
  "application/rss+xml, application/atom+xml, application/feed+json, application/xml;q=0.9, */*;q=0.5";

export function fetchFeed(url: string, options: FetchOptions): Promise<Fetched> {
  return boundedFetch(url, { ...options, accept: FEED_TYPES });
}

export async function feedOf({ text, url }: Fetched): Promise<Feed> {
  return readFeed(await text(), url);
}

/** A page's article with its validators, or nothing if it has not changed since those in `options`. */
export async function fetchArticle(url: string, options: FetchOptions) {
  const { content, notModified, etag, lastModified } = await fetchPage(url, options);
  return notModified ? undefined : { text: readDocument(content).text, etag, lastModified };
}

/** Reads the texts of pages as their sites allow, a few at a time. A page that fails has none. */
export function pageReader(options?: FetchOptions): (url: string) => Promise<string | undefined> {
  if (!options) return async () => undefined;
  const limit = pLimit(MOST_CONNECTIONS);
  const permit = obeying((origin) => fetchRobots(origin, options));
  const paused = new Set<string | undefined>();
  return (url) =>
    limit(async () => {
      const origin = URL.parse(url)?.origin;
      if (paused.has(origin)) return;
      const page = await fetchArticle(url, { ...options, permit }).catch(expected);
      if (!(page instanceof Error)) return page?.text;
      if (refusalOf(page).retryAt) paused.add(origin);
    });
}

/** The error, if it is one that a publisher can cause. Any other is ours, and is thrown again. */
export function expected(error: unknown): GistwireError {
  if (error instanceof GistwireError) return error;
  throw error;
}
