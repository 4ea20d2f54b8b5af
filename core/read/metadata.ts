import { decodeHTML } from "entities/decode";
import { parseDate } from "./dates.ts";
import type { Attributes } from "./elements.ts";

/** What a page says of itself: each `<meta>` by its lower-case name, and `<title>`, `<time>`, `<html>`. */
export type Metadata = Map<string, string>;

/** Where pages give their date of publication, the most reliable first. */
const DATE_KEYS = `article:published_time datepublished date dc.date dc.date.issued dcterms.date
  pubdate publishdate <time>`.split(/\s+/);
const JSON_LD_DATE = /"datePublished"\s*:\s*"([^"]{4,60})"/;
/** What stands between a headline and the site's name. Headlines have dashes of their own. */
const BAR = / (?:[|·•»]|::) |\s?[｜]\s?|(?<=\p{sc=Han})[|_]/u;
const BAR_OR_DASH = new RegExp(`${BAR.source}| [-–—] `, "u");

export function noteTag(metadata: Metadata, name: string, attributes: Attributes) {
  if (name === "html") note(metadata, "<html>", attributes.lang ?? attributes["xml:lang"]);
  if (name === "time") note(metadata, "<time>", attributes.datetime);
  if (name === "title") note(metadata, "<title>", "");
  const value = attributes.content ?? attributes.datetime;
  if (value === undefined) return;
  const key = name === "meta" ? (attributes.property ?? attributes.name) : undefined;
  note(metadata, key?.toLowerCase(), value);
  note(metadata, attributes.itemprop?.toLowerCase(), value);
}

export function noteText(metadata: Metadata, tag: string, text: string) {
  if (tag === "title") metadata.set("<title>", metadata.get("<title>") + decodeHTML(text));
  if (tag !== "script") return;
  if (!metadata.has("datepublished"))
    note(metadata, "datepublished", text.match(JSON_LD_DATE)?.[1]);
  if (/^\s*[[{]/.test(text) && text.includes('"articleBody"')) note(metadata, "<script>", text);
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

/** Each of the declared titles, less the name of the site. */
export function titlesWithoutSite(metadata: Metadata): string[] {
  const site = metadata.get("og:site_name")?.trim();
  return declaredTitles(metadata).map((title) => {
    const parts = title.split(BAR_OR_DASH);
    const [first, last] = [parts[0], parts[parts.length - 1]];
    if (parts.length === 1) return title;
    const wordsIn = (text: string) => text.split(" ").length;
    const opensWithSite = wordsIn(first) <= 3 && wordsIn(last) >= 5 && BAR.test(title);
    if (last !== site && (first === site || opensWithSite)) return last;
    if (BAR.test(title)) return title.split(BAR)[0];
    const endsWithSite = last === site || (wordsIn(last) <= 4 && last.length < first.length);
    return endsWithSite ? title.slice(0, -last.length - " - ".length) : title;
  });
}

/** What the page's JSON-LD says of its article's text. */
export function linkedArticle(metadata: Metadata): { articleBody?: string; isPaywalled?: boolean } {
  const found: ReturnType<typeof linkedArticle> = {};
  try {
    // Many sites leave line breaks in their strings, which JSON forbids.
    JSON.parse(metadata.get("<script>")?.replace(/[\t\n\r]/g, " ") ?? "0", (key, value) => {
      if (key === "articleBody" && typeof value === "string") found.articleBody ??= value;
      if (key === "isAccessibleForFree") found.isPaywalled ||= /false/i.test(`${value}`);
    });
  } catch {
    // Broken JSON-LD is common, and the page is read without it.
  }
  return found;
}
