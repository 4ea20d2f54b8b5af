// Web APIs only: the CLI reads feeds through this file too.
import pLimit from "p-limit";
import type { FeedFailure } from "../../core/brief/result.ts";
import { type Feed, readFeed } from "../../core/read/feed.ts";
import { webAddress } from "../../core/read/feed-links.ts";
import { isOpml, readOpml } from "../../core/read/opml.ts";
import { GistwireError } from "../../core/request/errors.ts";
import { type Fetched, MOST_CONNECTIONS } from "./bounded-fetch.ts";
import { expected } from "./fetch-feeds.ts";

interface FeedReader {
  /** A feed or, for an OPML list, the addresses of its feeds. */
  read(address: string): Promise<Feed | string[]>;
  onProgress?(done: number, total: number): void;
  /** The most feeds that the lists may come to. */
  most?: number;
}

export interface ReadFeeds {
  /** By address, in the order given. */
  feeds: Map<string, Feed>;
  errors: FeedFailure[];
}

export async function feedOrListOf({ text, url }: Fetched): Promise<Feed | string[]> {
  const content = await text();
  if (!isOpml(content)) return readFeed(content, url);
  return readOpml(content).flatMap((address) => webAddress(address, url) ?? []);
}

/** Reads feeds and lists of feeds, a few at a time. It fails only when none can be read. */
export async function readFeeds(addresses: string[], reader: FeedReader): Promise<ReadFeeds> {
  const { read, onProgress, most = Number.POSITIVE_INFINITY } = reader;
  const outcomes = new Map<string, Feed | string[] | GistwireError>();
  const readAll = (all: string[]) =>
    pLimit(MOST_CONNECTIONS).map(all, async (address) => {
      if (!outcomes.has(address)) outcomes.set(address, await read(address).catch(expected));
      onProgress?.(all.filter((one) => outcomes.has(one)).length, all.length);
    });
  const listIn = (address: string) => {
    const outcome = outcomes.get(address);
    return Array.isArray(outcome) ? outcome : [address];
  };

  await readAll([...new Set(addresses)]);
  const listed = [...new Set(addresses.flatMap(listIn))];
  if (listed.length > most) {
    const message = `feeds: the lists hold ${listed.length} feeds; the limit is ${most}`;
    throw new GistwireError("too-large", message, { field: "feeds" });
  }
  await readAll(listed);

  const feeds = new Map<string, Feed>();
  const failures = new Map<string, GistwireError>();
  for (const address of listed) {
    const outcome = outcomes.get(address);
    if (outcome instanceof Error) failures.set(address, outcome);
    else if (outcome && !Array.isArray(outcome)) feeds.set(address, outcome);
    else
      failures.set(
        address,
        new GistwireError("invalid-feed", `${address}: a list may name only feeds`),
      );
  }
  if (feeds.size === 0)
    throw (
      [...failures.values()][0] ?? new GistwireError("invalid-feed", "no feed on the web is listed")
    );
  const errors = [...failures].map(([url, { code, message }]) => ({ url, code, detail: message }));
  return { feeds, errors };
}
