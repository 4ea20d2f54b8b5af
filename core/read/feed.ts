import { Parser } from "htmlparser2";
import { GistwireError } from "../request/errors.ts";
import { LIMITS } from "../request/limits.ts";
import { parseFeedDate } from "./dates.ts";
import { type Channel, type Content, type Entry, readChannel } from "./feed-formats.ts";
import { linkResolver, webAddress } from "./feed-links.ts";

export interface Feed {
  title: string | null;
  items: FeedItem[];
  /** The keys of the items that the publisher has withdrawn (RFC 6721). None is in `items`. */
  deleted: string[];
}

export interface FeedItem {
  /** Unique in its feed, and the same after an edit. */
  key: string;
  title: string | null;
  /** Absolute, and HTTP or HTTPS. */
  url: string | null;
  /** When it was published, in milliseconds since 1970. */
  time: number | null;
  /** The fullest text that the feed gives, not yet read: most items are known from the last look. */
  body: Content;
  /** Whether `body` came from a field that is meant for a summary. */
  summaryOnly: boolean;
}

/**
 * Reads RSS, RDF, Atom or JSON Feed. Relative links are resolved against `address`.
 *
 * @example
 * readFeed(xml, "https://news.example/feed.xml").items[0].title;
 */
export function readFeed(text: string, address?: string): Feed {
  const channel = parse(text);
  const resolve = linkResolver(address, channel.home);
  const deleted = deletedIds(channel);
  const items = channel.entries
    .filter(({ id }) => !id || !deleted.has(id))
    .map((entry) => itemOf(entry, resolve(entry.link, entry.bases)));
  const site = webAddress(address) ?? webAddress(channel.home);
  return {
    title: plainLine(channel.title) ?? (site && new URL(site).host),
    items: withUniqueKeys(items.filter(({ key }) => key)),
    deleted: [...deleted.keys()].map(asKey),
  };
}

function parse(text: string): Channel {
  try {
    return readChannel(text);
  } catch (cause) {
    const message = `not a readable RSS, RDF, Atom or JSON feed: ${(cause as Error).message}`;
    throw new GistwireError("invalid-feed", message, { cause });
  }
}

/** When each was deleted. An entry that was updated after that stands (RFC 6721, section 3). */
function deletedIds({ tombstones, entries }: Channel): Map<string, number> {
  const deleted = new Map<string, number>();
  for (const { id, when } of tombstones) {
    if (id) deleted.set(id, Math.max(firstTime([when]) ?? Infinity, deleted.get(id) ?? 0));
  }
  for (const { id = "", updated, dates } of entries) {
    const when = deleted.get(id);
    if (when !== undefined && (firstTime([updated, ...dates]) ?? 0) > when) deleted.delete(id);
  }
  return deleted;
}

function itemOf(entry: Entry, url: string | null): FeedItem {
  const title = plainLine(entry.title);
  const summaryOnly = !entry.content.value;
  const body = summaryOnly ? entry.summary : entry.content;
  const key = asKey(entry.id ?? url ?? title ?? body.value ?? "");
  return { key, title, url, time: firstTime(entry.dates), body, summaryOnly };
}

function asKey(text: string): string {
  return text.slice(0, LIMITS.fieldCharacters);
}

function firstTime(dates: (string | undefined)[]): number | null {
  for (const date of dates) {
    const time = date ? parseFeedDate(date) : undefined;
    if (time !== undefined) return time;
  }
  return null;
}

/** Some feeds give every item the same id or link, and some list an item twice. */
function withUniqueKeys(items: FeedItem[]): FeedItem[] {
  const uses = new Map<string, number>();
  for (const { key } of items) uses.set(key, (uses.get(key) ?? 0) + 1);
  const unique = new Map<string, FeedItem>();
  for (const item of items) {
    const key = uses.get(item.key) === 1 ? item.key : `${item.key} ${item.url} ${item.title}`;
    if (!unique.has(key)) unique.set(key, { ...item, key });
  }
  return [...unique.values()];
}

function plainLine({ value = "", isHtml }: Content): string | null {
  const pieces: string[] = [];
  if (isHtml && /[<&]/.test(value)) new Parser({ ontext: (text) => pieces.push(text) }).end(value);
  else pieces.push(value);
  return pieces.join("").replace(/\s+/g, " ").trim().slice(0, LIMITS.fieldCharacters) || null;
}
