import MarkdownIt from "markdown-it";
import { LIMITS } from "../request/limits.ts";
import { type Extracted, findArticle } from "./article.ts";
import { checkSize, parsePage } from "./page.ts";

/** YAML between `---` lines or TOML between `+++` lines; its first line tells it from a rule. */
const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n(?=\n*(?:#|\[|[\w-]+ *[:=]))(.*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/s;
/** Not prose, and not CommonMark: template tags, shortcodes, footnotes, tables, struck text. */
const EXTENSIONS = /\{[{%][^{}]*[}%]\}|^(?:\[\^[^[\]\s]+\]:|\|).*|\[\^[^[\]\s]+\]|~~[^~\n]+~~/gm;
/** What announces a table goes with it, or it would seem to announce the next paragraph. */
const BEFORE_TABLE = /[^.!?。\n]{1,200}[:：](?=[*_ ]*\n+\|)[*_]*/g;
/** CommonMark runs a line right under an item into that item, though it may head another list. */
const BETWEEN_LISTS = /^( *[-*+] .*\n)(?=[^\sa-z>+-].*[:：][*_ ]*\n+ *[-*+] )/gm;

/** Line ends, inline markers and list markers. The parser keeps up to 1 KB for each. */
const MARKS = /\n+|[*_`[<>&\\]|(?:[-+]|\d[.)])[ \t]/g;
const MOST_MARKS = 60_000;

let renderer: InstanceType<typeof MarkdownIt> | undefined;

/** The prose of a Markdown document, with the title, date and language of its front matter. */
export function readMarkdown(markdown: string): Extracted {
  checkSize(markdown.length, LIMITS.characters, "characters");
  const source = markdown.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const [whole = "", , frontMatter = ""] = source.match(FRONT_MATTER) ?? [];
  const body = source.slice(whole.length).replace(BETWEEN_LISTS, "$1\n");
  const html = render(body.replace(BEFORE_TABLE, "").replace(EXTENSIONS, ""));
  // The wrapper has a name that no stray closing tag in the document will match.
  const { text, title } = findArticle(parsePage(`<markdown-body data-gistwire-body>${html}`));
  const date = scalar(frontMatter, "date");
  return {
    text,
    title: scalar(frontMatter, "title") ?? title,
    // Generators also allow words here, such as "Last Modified"; a date with digits must be right.
    date: date && /\d/.test(date) ? date : undefined,
    language: scalar(frontMatter, "lang(?:uage)?")
      ?.match(/^[a-z]{2,3}\b/i)?.[0]
      .toLowerCase(),
  };
}

function render(markdown: string): string {
  const compact = markdown.replace(/\n{3,}/g, "\n\n");
  checkSize(compact.split(MARKS, MOST_MARKS + 1).length, MOST_MARKS, "lines and Markdown marks");
  if (!renderer) {
    renderer = new MarkdownIt("commonmark");
    // Addresses are never read, and a long one that is cited many times would be copied each time.
    renderer.renderer.rules.link_open = () => '<a href="link">';
    renderer.renderer.rules.image = () => "";
  }
  return renderer.render(compact);
}

/** A top-level scalar, which YAML may continue on indented lines. */
function scalar(frontMatter: string, key: string): string | undefined {
  const written = frontMatter.match(new RegExp(`^${key} *[:=](.*(?:\\n[ \\t].*)*)`, "im"))?.[1];
  const value = written
    ?.replace(/\s+/g, " ")
    .trim()
    .replace(/^[>|][-+]? /, "");
  const quoted = value?.match(/^(["'])(.*)\1(?: #.*)?$/);
  if (!quoted) return value?.replace(/ #.*/, "") || undefined;
  return quoted[1] === "'"
    ? quoted[2].replaceAll("''", "'")
    : quoted[2].replace(/\\(["\\])/g, "$1");
}
