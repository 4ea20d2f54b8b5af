import { parseDate } from "./dates.ts";
import type { Attributes } from "./elements.ts";

/** What a page says of itself: each `<meta>` by its lower-case name, and `<title>`, `<time>`, `<html>`. */
export type Metadata = Map<string, string>;

/** Where pages give their date of publication, the most reliable first. */
const DATE_KEYS = `article:published_time datepublished date dc.date dc.date.issued dcterms.date
  pubdate publishdate <time>`.split(/\s+/);
const JSON_LD_DATE = /"datePublished"\s*:\s*"([^"]{4,60})"/;

export function noteTag(metadata: Metadata, name: string, attributes: Attributes) {
  if (name === "html") note(metadata, "<html>", attributes.lang ?? attributes["xml:lang"]);
  if (name === "time") note(metadata, "<time>", attributes.datetime);
  if (name === "title") note(metadata, "<title>", "");
  const key = name === "meta" ? (attributes.property ?? attributes.name) : undefined;
  const value = attributes.content ?? attributes.datetime;
  note(metadata, key?.toLowerCase(), value);
  note(metadata, attributes.itemprop?.toLowerCase(), value);
}

export function noteText(metadata: Metadata, tag: string, text: string) {
  // Each entity comes as a piece of its own.
  if (tag === "title") metadata.set("<title>", metadata.get("<title>") + text);
  if (tag === "script") note(metadata, "datepublished", text.match(JSON_LD_DATE)?.[1]);
}

function note(metadata: Metadata, key: string | undefined, value: string | undefined) {
  if (key && value !== undefined && !metadata.has(key)) metadata.set(key, value);
}

/** The first date that can be read in only one way. */
export function publishedDate(metadata: Metadata): string | undefined {
  const dates = DATE_KEYS.map((key) => metadata.get(key)?.trim());
  return dates.find((date) => date && parseDate(date) !== undefined);
}

export function declaredLanguage(metadata: Metadata): string | undefined {
  const tag = metadata.get("<html>") || metadata.get("og:locale");
  return tag?.match(/^\s*([a-z]{2,3})(?![a-z])/i)?.[1].toLowerCase();
}

/** The titles that the page gives to browsers and to sharing sites, which may end in the site's name. */
export function declaredTitles(metadata: Metadata): string[] {
  const titles = ["og:title", "twitter:title", "<title>"].map((key) => metadata.get(key) ?? "");
  return titles.map((title) => title.replace(/\s+/g, " ").trim()).filter(Boolean);
}
