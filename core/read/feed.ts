import { type AnyFeed, type AtomFeed, type JsonFeed, parseFeed, type RssFeed } from "feedsmith";
import { Parser } from "htmlparser2";
import { GistwireError } from "../request/errors.ts";
import { LIMITS } from "../request/limits.ts";
import { parseDate } from "./dates.ts";

export interface Feed {
  title: string | null;
  items: FeedItem[];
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

interface Content {
  value?: string;
  isHtml: boolean;
}

/** What the four formats have in common, as written. */
interface Entry {
  id?: string;
  title: Content;
  link?: string;
  base?: string;
  dates: (string | undefined)[];
  content: Content;
  summary: Content;
}

/**
 * Reads RSS, RDF, Atom or JSON Feed. Relative links are resolved against `address`.
 *
 * @example
 * readFeed(xml, "https://news.example/feed.xml").items[0].title;
 */
export function readFeed(text: string, address?: string): Feed {
  const { title, home, entries } = entriesOf(parse(text));
  const base = webAddress(address) ?? webAddress(home);
  const items = entries.map((entry) => itemOf(entry, base));
  return { title: plainLine(title) ?? (base && new URL(base).host), items: withUniqueKeys(items) };
}

function parse(text: string): AnyFeed {
  try {
    const parsed = parseFeed(text);
    // The parser forgives a download that was cut short, whose last article would be half there.
    if (parsed.format === "json" || /<\/(\w+:)?(rss|feed|rdf)\s*>/i.test(text)) return parsed;
    throw new Error("it stops before its closing tag");
  } catch (cause) {
    const message = `not a readable RSS, RDF, Atom or JSON feed: ${(cause as Error).message}`;
    throw new GistwireError("invalid-feed", message, { cause });
  }
}

function entriesOf({ format, feed }: AnyFeed): { title: Content; home?: string; entries: Entry[] } {
  if (format === "atom") {
    const entries = (feed.entries ?? []).map((entry) => fromAtom(entry, feed.xml?.base));
    return { title: atomContent(feed.title), home: pageLink(feed.links), entries };
  }
  if (format === "json") {
    const entries = (feed.items ?? []).map(fromJson);
    return { title: plain(feed.title), home: feed.home_page_url, entries };
  }
  return { title: rssTitle(feed.title), home: feed.link, entries: (feed.items ?? []).map(fromRss) };
}

/** RDF items have a subset of the fields of RSS items. */
function fromRss(item: RssFeed.Item<string>): Entry {
  const { guid } = item;
  const permalink = guid?.isPermaLink === false ? undefined : webAddress(guid?.value);
  return {
    id: guid?.value,
    title: rssTitle(item.title),
    link: item.feedburner?.origLink ?? item.link ?? permalink ?? undefined,
    dates: [item.pubDate, item.dc?.dates?.[0], item.atom?.published, item.atom?.updated],
    content: html(item.content?.encoded),
    summary: html(item.description),
  };
}

function fromAtom(entry: AtomFeed.Entry<string>, feedBase?: string): Entry {
  return {
    id: entry.id,
    title: atomContent(entry.title),
    link: entry.feedburner?.origLink ?? pageLink(entry.links),
    base: entry.xml?.base ?? feedBase,
    dates: [entry.published, entry.updated, entry.dc?.dates?.[0]],
    content: atomContent(entry.content),
    summary: atomContent(entry.summary),
  };
}

function fromJson(item: JsonFeed.Item<string>): Entry {
  return {
    id: item.id,
    title: plain(item.title),
    link: item.url ?? item.external_url,
    dates: [item.date_published, item.date_modified],
    content: item.content_html ? html(item.content_html) : plain(item.content_text),
    summary: plain(item.summary),
  };
}

const plain = (value?: string): Content => ({ value, isHtml: false });
const html = (value?: string): Content => ({ value, isHtml: true });

/** RSS does not say whether a title is HTML. In practice its entities are, and its `<` is not. */
const rssTitle = (title?: string) => html(title?.replaceAll("<", "&lt;"));

function atomContent({ value, type = "text" }: AtomFeed.Content = {}): Content {
  return { value, isHtml: type.includes("html") };
}

function pageLink(links: AtomFeed.Link<string>[] = []): string | undefined {
  return links.find(({ rel = "alternate" }) => rel === "alternate")?.href;
}

function itemOf(entry: Entry, feedBase: string | null): FeedItem {
  const title = plainLine(entry.title);
  const url = webAddress(entry.link, webAddress(entry.base, feedBase) ?? feedBase);
  const times = entry.dates.map((date) => (date ? parseDate(date) : undefined));
  const time = times.find((time) => time !== undefined) ?? null;
  const summaryOnly = !entry.content.value;
  const body = summaryOnly ? entry.summary : entry.content;
  const key = (entry.id ?? url ?? title ?? body.value ?? "").slice(0, LIMITS.fieldCharacters);
  return { key, title, url, time, body, summaryOnly };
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

/** Links go into pages and feeds that people click on, so `javascript:` and the like are dropped. */
function webAddress(link?: string, base?: string | null): string | null {
  const url = link ? URL.parse(link, base ?? undefined) : null;
  const usable = url && /^https?:$/.test(url.protocol) && url.href.length <= LIMITS.fieldCharacters;
  return usable ? url.href : null;
}
