// What an element's name and attributes say about its text. No rule here is for a particular site.

export type Attributes = Record<string, string | undefined>;

const names = (list: string) => new Set(list.split(/\s+/));

/** Elements that start and end a paragraph. */
export const BLOCKS = names(`address article aside blockquote body center dd details div dl dt
  fieldset figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary
  table tbody td th tr ul`);

/** Paragraphs, lists and quotations: parts of an article, but never the whole of one. */
export const PARTS = names("blockquote dd dl dt h1 h2 h3 h4 h5 h6 li ol p table tbody tr ul");

const HEADINGS = names("h1 h2 h3 h4 h5 h6");

const NEVER_PROSE = names(`audio button canvas datalist del dialog figcaption gistwire-brief
  gistwire-summary iframe label map noembed noframes object rp rt s script select strike style svg
  template textarea title video`);

const NOTE_ROLES = names("doc-bibliography doc-endnotes doc-footnote doc-noteref tooltip");
const NOTE_CLASS = /(?:foot|side|margin|\b)note\b|tooltip|popover|hover[-_]?card/i;

/** Furniture is what stands around an article. These tags and roles say that outright. */
const FURNITURE = names(`address alert alertdialog aside banner complementary contentinfo dialog
  figure footer header menu nav navigation search`);
const COMMENTS = /(?:^|\s)comments?(?![a-z])/i;

/** Words in a class or id that hint at furniture, though a layout's wrappers have them too. */
const FURNITURE_WORD =
  wordPattern(`ad ads advert advertisement advertising author banner bibliography bio breadcrumb
  breadcrumbs byline caption comment comments consent cookie cookies copyright credit credits
  disclaimer endnotes footer footnote footnotes gallery menu meta modal nav navigation newsletter pagination
  popular popup promo recommended references related replies share sharing sidebar signup slideshow social
  sponsor sponsored subscribe subscription tags teaser timestamp toolbar trending`);

/** Classes such as `tag-social` and `has-sidebar` say what a post is about or stands beside. */
const NOT_A_ROLE = /(?:^|\s)(?:tag|category|has|with|no)-\S*/g;
const LONGEST_LABEL = 1000;
const HIDING_CLASS = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader-text)(?:\s|$)/;
const HIDING_STYLE = /display: ?none|visibility: ?hidden/;
/** On a `<span>`, these say that its text is struck out or stands in the margin. */
const APART_CLASS =
  /(?:^|\s)(?:(?:side|margin)[-_]?note(?:[-_]+(?:content|text))?|strike(?:-?through|out)?|line-through)(?:\s|$)/i;
const STRUCK_STYLE = /text-decoration[\w-]*:[^;]{0,40}line-through/;
/** React sends what was slow to render last, hidden, with a script that puts it in its place. */
const STREAMED_ID = /^S:[\da-f]+$/;

/** Whether nothing inside the element can be part of an article. */
export function isIgnored(name: string, attributes: Attributes, parent: string): boolean {
  if (NEVER_PROSE.has(name) || (name === "code" && parent === "pre")) return true;
  if ("data-gistwire-ignore" in attributes || "data-gistwire-box" in attributes) return true;
  const { role, style, popover, class: classes } = attributes;
  if (name === "span" && classes && APART_CLASS.test(classes)) return true;
  if (popover !== undefined || (role && NOTE_ROLES.has(role))) return true;
  return style !== undefined && STRUCK_STYLE.test(style);
}

export function isHidden(name: string, { hidden, style, class: classes, id }: Attributes): boolean {
  // Some pages hide everything until a script has run.
  if (name === "html" || name === "body") return false;
  if (name === "noscript") return true;
  if (hidden !== undefined) return !STREAMED_ID.test(id ?? "");
  return (!!style && HIDING_STYLE.test(style)) || (!!classes && HIDING_CLASS.test(classes));
}

export function isCalledNote(name: string, { class: classes, role }: Attributes): boolean {
  if (name !== "span" && name !== "small") return false;
  return role === "note" || (classes !== undefined && NOTE_CLASS.test(classes));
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
  return HEADINGS.has(name);
}

function hasFurnitureWord(label: string): boolean {
  const start = label.slice(0, LONGEST_LABEL);
  return FURNITURE_WORD.test(start) && FURNITURE_WORD.test(start.replace(NOT_A_ROLE, ""));
}

/** Finds any of the words in a name such as `share-bar`, `topShare` or `SHARE_BAR`. */
function wordPattern(list: string): RegExp {
  const words = list.replace(/\s+/g, "|");
  const capitalized = words.replace(/\b\w/g, (letter) => letter.toUpperCase());
  const inCapitals = `(?<![A-Z])(?:${words.toUpperCase()})(?![A-Z])`;
  return new RegExp(`(?:(?<![A-Za-z])(?:${words})|${capitalized}|${inCapitals})(?![a-z])`);
}
