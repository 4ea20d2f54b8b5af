// Web APIs only: the CLI reads feeds through this file too.
import { type BriefOptions, composeBrief } from "../../core/brief/brief.ts";
import { feedArchive } from "../../core/brief/feed-archive.ts";
import type { BriefRequest } from "../../core/brief/request.ts";
import type { Brief, FeedFailure } from "../../core/brief/result.ts";
import { readDocument } from "../../core/read/document.ts";
import { type Feed, readFeed } from "../../core/read/feed.ts";
import { GistwireError } from "../../core/request/errors.ts";
import { boundedFetch, type Fetched, type FetchOptions } from "./bounded-fetch.ts";
import { fetchPage } from "./fetch-job.ts";

const FEED_TYPES =
  "application/rss+xml, application/atom+xml, application/feed+json, application/xml;q=0.9, */*;q=0.5";

export function fetchFeed(url: string, options: FetchOptions): Promise<Fetched> {
  return boundedFetch(url, { ...options, accept: FEED_TYPES });
}

export async function feedOf({ text, url }: Fetched): Promise<Feed> {
  return readFeed(await text(), url);
}

export async function fetchArticleText(url: string, options: FetchOptions): Promise<string> {
  return readDocument((await fetchPage(url, options)).content).text;
}

/** The error, if it is one that a publisher can cause. Any other is ours, and is thrown again. */
export function expected(error: unknown): GistwireError {
  if (error instanceof GistwireError) return error;
  throw error;
}

interface Readers extends BriefOptions {
  read(address: string): Promise<Feed>;
  /** How teasers' pages are fetched. Without it, they are not. */
  pages?: FetchOptions;
}

/** A brief straight from feeds. One that fails is reported beside the brief of the others. */
export async function briefFromFeeds(
  request: BriefRequest,
  addresses: string[],
  { read, pages, modelFor }: Readers,
): Promise<Brief> {
  const unique = [...new Set(addresses)];
  const outcomes = await Promise.all(unique.map((address) => read(address).catch(expected)));
  const feeds = new Map<string, Feed>();
  const errors: FeedFailure[] = [];
  for (const [index, outcome] of outcomes.entries()) {
    const url = unique[index];
    if (outcome instanceof Error) errors.push({ url, code: outcome.code, detail: outcome.message });
    else feeds.set(url, outcome);
  }
  if (feeds.size === 0) throw outcomes[0];

  const readPage = async (url: string) => {
    const outcome = pages && (await fetchArticleText(url, pages).catch(expected));
    return typeof outcome === "string" ? outcome : undefined;
  };
  const incomplete = errors.length > 0;
  const archive = feedArchive({ feeds, incomplete, readPage }, request.since);
  const brief = await composeBrief(request, archive, { modelFor });
  return incomplete ? { ...brief, errors } : brief;
}
