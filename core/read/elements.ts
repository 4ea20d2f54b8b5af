// What an element's name and attributes say about its text. No rule here is for a particular site.

export type Attributes = Record<string, string | undefined>;

const names = (list: string) => new Set(list.split(/\s+/));

/** Elements that start and end a paragraph. */
export const BLOCKS = names(`address article aside blockquote body center dd details div dl dt
  fieldset figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary
  table tbody td th tr ul`);

/** Paragraphs, lists and quotations: parts of an article, but never the whole of one. */
export const PARTS = names("blockquote dd dl dt h1 h2 h3 h4 h5 h6 li ol p table tbody tr ul");

const NEVER_PROSE = names(`audio button canvas datalist dialog figcaption gistwire-brief
  gistwire-summary iframe label map noembed noframes noscript object rp rt script select style svg
  template textarea title video`);

/** Furniture is what stands around an article. These tags and roles say that outright. */
const FURNITURE = names(`address alert alertdialog aside banner complementary contentinfo dialog
  figure footer header menu nav navigation search`);
const COMMENTS = /(?:^|\s)comments?(?![a-z])/i;

/** Words in a class or id that hint at furniture, though a layout's wrappers have them too. */
const FURNITURE_WORDS = names(`ad ads advert advertisement advertising author banner bio breadcrumb
  breadcrumbs byline caption comment comments consent cookie cookies copyright credit credits
  disclaimer footer footnote footnotes gallery menu meta modal nav navigation newsletter pagination
  popular popup promo recommended related replies share sharing sidebar signup slideshow social
  sponsor sponsored subscribe subscription tags teaser timestamp toolbar trending`);

/** Classes such as `tag-social` and `has-sidebar` say what a post is about or stands beside. */
const NOT_A_ROLE = /(?:^|\s)(?:tag|category|has|with|no)-\S*/g;
const LONGEST_LABEL = 1000;
const HIDING_CLASS = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader-text)(?:\s|$)/;
const HIDING_STYLE = /display: ?none|visibility: ?hidden/;

/** Whether nothing inside the element can be part of an article. */
export function isIgnored(name: string, attributes: Attributes): boolean {
  if (NEVER_PROSE.has(name)) return true;
  if ("data-gistwire-ignore" in attributes || "data-gistwire-box" in attributes) return true;
  // Some pages hide everything until a script has run.
  if (name === "html" || name === "body") return false;
  const { hidden, style, class: classes } = attributes;
  return hidden !== undefined || HIDING_STYLE.test(style ?? "") || HIDING_CLASS.test(classes ?? "");
}

/** What a score is worth inside the element: 1 unless it looks like furniture. */
export function trustOf(name: string, { role = "", id, class: classes }: Attributes): number {
  if (FURNITURE.has(name) || FURNITURE.has(role)) return 0.02;
  if (name === "html" || name === "body") return 1;
  // The id of a heading is usually made from its words.
  const label = isHeading(name) ? classes : id ? `${classes ?? ""} ${id}` : classes;
  if (!label || !hasFurnitureWord(label)) return 1;
  return COMMENTS.test(label) ? 0.02 : 0.3;
}

export function isHeading(name: string): boolean {
  return /^h[1-6]$/.test(name);
}

function hasFurnitureWord(label: string): boolean {
  const words = label
    .slice(0, LONGEST_LABEL)
    .replace(NOT_A_ROLE, "")
    .match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g);
  return words?.some((word) => FURNITURE_WORDS.has(word.toLowerCase())) ?? false;
}
