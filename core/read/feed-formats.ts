// RSS, RDF, Atom and JSON Feed, reduced to what the four have in common.
import { escapeHtml } from "../escape-html.ts";
import { attributeOf, child, children, parseXml, textOf, type XmlElement } from "./xml.ts";

export interface Content {
  value?: string;
  isHtml: boolean;
}

/** A feed as written: its links may be relative, and its dates are text. */
export interface Channel {
  title: Content;
  home?: string;
  entries: Entry[];
  /** RFC 6721's notices that an entry was removed. */
  tombstones: { id?: string; when?: string }[];
}

export interface Entry {
  id?: string;
  title: Content;
  link?: string;
  /** Each `xml:base` that applies to the link, outermost first. */
  bases: string[];
  /** The first that can be read is the date of publication. */
  dates: (string | undefined)[];
  updated?: string;
  content: Content;
  summary: Content;
}

const plain = (value?: string): Content => ({ value, isHtml: false });
const html = (value?: string): Content => ({ value, isHtml: true });

/** Throws an error that says why, if the text is no feed. */
export function readChannel(text: string): Channel {
  if (/^\s*\{/.test(text)) return fromJsonFeed(JSON.parse(text.trim()));
  const root = parseXml(text).find(({ name }) => /^(\w+:)?(rss|rdf|feed)$/.test(name));
  if (!root) throw new Error("it has no <rss>, <rdf:RDF> or <feed> element");
  // The parser forgives a download that was cut short, whose last article would be half there.
  if (!root.closed) throw new Error("it stops before its closing tag");
  return root.name.endsWith("feed") ? fromAtom(root) : fromRss(root);
}

function fromRss(root: XmlElement): Channel {
  const channel = child(root, "channel");
  // RDF has its items beside the channel.
  const items = [...children(channel, "item"), ...children(root, "item")];
  return {
    title: rssTitle(channel),
    home: firstText(channel, "link"),
    entries: items.map((item) => fromRssItem(item, basesOf(root, channel, item))),
    tombstones: tombstonesOf(channel),
  };
}

function fromRssItem(item: XmlElement, bases: string[]): Entry {
  const guid = child(item, "guid");
  const id = textOf(guid);
  const isLink = attributeOf(guid, "ispermalink") !== "false" && /^https?:/i.test(id ?? "");
  const description = firstText(item, "description");
  return {
    id,
    title: rssTitle(item),
    link: firstText(item, "feedburner:origlink", "link") ?? (isLink ? id : undefined),
    bases,
    dates: textsOf(item, "pubdate", "dc:date", "atom:published", "atom:updated"),
    updated: firstText(item, "atom:updated"),
    content: html(firstText(item, "content:encoded")),
    summary: description ? html(description) : mediaDescription(item),
  };
}

/** RSS does not say whether a title is HTML. In practice its entities are, and its `<` is not. */
function rssTitle(parent?: XmlElement): Content {
  return html(firstText(parent, "title")?.replaceAll("<", "&lt;"));
}

function fromAtom(root: XmlElement): Channel {
  // Empty for a feed that forgot its namespace.
  const atom = root.name.slice(0, -"feed".length);
  const entries = children(root, `${atom}entry`).map((entry): Entry => {
    const link = pageLink(children(entry, `${atom}link`));
    const summary = atomContent(child(entry, `${atom}summary`));
    const dates = ["published", "issued", "updated", "modified"].map((name) => atom + name);
    return {
      id: firstText(entry, `${atom}id`),
      title: atomContent(child(entry, `${atom}title`)),
      link: firstText(entry, "feedburner:origlink") ?? attributeOf(link, "href"),
      bases: basesOf(root, entry, link),
      dates: textsOf(entry, ...dates, "dc:date"),
      updated: firstText(entry, `${atom}updated`),
      content: atomContent(child(entry, `${atom}content`)),
      summary: summary.value ? summary : mediaDescription(entry),
    };
  });
  return {
    title: atomContent(child(root, `${atom}title`)),
    home: attributeOf(pageLink(children(root, `${atom}link`)), "href"),
    entries,
    tombstones: tombstonesOf(root),
  };
}

/** Atom content may also be a picture, a PDF or data, which is left out. */
function atomContent(element?: XmlElement): Content {
  const type = attributeOf(element, "type")?.toLowerCase() ?? "text";
  if (element?.attributes.mode === "base64") return plain();
  if (type.includes("xhtml") && element?.children.length) return html(xhtmlOf(element));
  if (type.includes("html")) return html(textOf(element));
  return plain(/^(text|plain)$|^text\/(plain|markdown)/.test(type) ? textOf(element) : undefined);
}

/** XHTML as HTML: without the `<div>` that Atom puts around it, prefixes and CDATA sections. */
function xhtmlOf(element: XmlElement): string {
  const [first, second] = element.children;
  return (!second && first.name.endsWith("div") ? first : element).inner
    .replace(/<!\[CDATA\[(.*?)(?:\]\]>|$)/gs, (_, text) => escapeHtml(text))
    .replace(/(<\/?)[\w.-]+:/g, "$1")
    .trim();
}

/** An entry may have an alternate link for each of several types. The web page is preferred. */
function pageLink(links: XmlElement[]): XmlElement | undefined {
  const alternates = links.filter(({ attributes }) => /^(alternate)?$/.test(attributes.rel ?? ""));
  return (
    alternates.find(({ attributes }) => (attributes.type ?? "html").includes("html")) ??
    alternates[0]
  );
}

/** Feeds of videos and podcasts often have no other text. */
function mediaDescription(item: XmlElement): Content {
  const holders = [item, child(item, "media:group")];
  const description = holders.map((holder) => child(holder, "media:description")).find(Boolean);
  return atomContent(description ?? child(item, "itunes:summary"));
}

function tombstonesOf(parent?: XmlElement): Channel["tombstones"] {
  return children(parent, "at:deleted-entry").map((tombstone) => ({
    id: attributeOf(tombstone, "ref"),
    when: attributeOf(tombstone, "when"),
  }));
}

function basesOf(...elements: (XmlElement | undefined)[]): string[] {
  return elements.flatMap((element) => attributeOf(element, "xml:base") ?? []);
}

function textsOf(parent: XmlElement | undefined, ...names: string[]): (string | undefined)[] {
  return names.map((name) => textOf(child(parent, name)));
}

function firstText(parent: XmlElement | undefined, ...names: string[]): string | undefined {
  return textsOf(parent, ...names).find(Boolean);
}

function fromJsonFeed({ version, title, home_page_url, items }: Record<string, unknown>): Channel {
  const isFeed = field(version)?.includes("jsonfeed.org") || (title && Array.isArray(items));
  if (!isFeed) throw new Error("it is JSON without a feed's version, title and items");
  const entries = (Array.isArray(items) ? items : []).map((item) => fromJsonItem(Object(item)));
  return { title: plain(field(title)), home: field(home_page_url), entries, tombstones: [] };
}

function fromJsonItem(item: Record<string, unknown>): Entry {
  const markup = field(item.content_html);
  return {
    id: field(item.id),
    title: plain(field(item.title)),
    link: field(item.url) ?? field(item.external_url),
    bases: [],
    dates: [field(item.date_published), field(item.date_modified)],
    content: markup ? html(markup) : plain(field(item.content_text)),
    summary: plain(field(item.summary)),
  };
}

function field(value: unknown): string | undefined {
  const isScalar = typeof value === "string" || typeof value === "number";
  return (isScalar && `${value}`.trim()) || undefined;
}
