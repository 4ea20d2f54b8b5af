import { escapeHtml } from "../../core/escape-html.ts";
import type { Landmarks, Tag } from "./landmarks.ts";

const DESCRIPTION_NAME = /^((og|twitter):)?description$/i;

/** The tags that describe a page to search engines and sharing sites. The plain one is never missing. */
export function descriptionTags({ metaTags, inHead }: Landmarks): Tag[] {
  const tags = metaTags.filter(({ attributes: { name = "", property = "" } }) =>
    [name, property].some((it) => DESCRIPTION_NAME.test(it)),
  );
  const hasPlain = tags.some(({ attributes }) => attributes.name?.toLowerCase() === "description");
  if (hasPlain || inHead === undefined) return tags;
  return [{ start: inHead, end: inHead, attributes: { name: "description" } }, ...tags];
}

/** Whether an earlier run wrote the tag. */
export function isOurs({ attributes }: Tag): boolean {
  return "data-gistwire" in attributes;
}

/** What the site itself wrote in the tag, if anything. */
export function authoredText(tag: Tag): string {
  return isOurs(tag) ? "" : (tag.attributes.content?.trim() ?? "");
}

/** The tag with `text` as its content, marked so that later runs keep it up to date. */
export function descriptionHtml({ attributes }: Tag, text: string): string {
  const { content: _content, "data-gistwire": _mark, ...others } = attributes;
  const pairs = Object.entries({ ...others, content: text });
  const written = pairs.map(([name, value]) => `${name}="${escapeHtml(value)}"`);
  return `<meta ${written.join(" ")} data-gistwire>`;
}

/** The descriptions that pages with different titles have in common, as a theme's default is. */
export function siteWideDescriptions(pages: { title: string; descriptions: string[] }[]) {
  const titleWith = new Map<string, string>();
  const siteWide = new Set<string>();
  for (const { title, descriptions } of pages) {
    for (const description of descriptions) {
      if ((titleWith.get(description) ?? title) !== title) siteWide.add(description);
      titleWith.set(description, title);
    }
  }
  return siteWide;
}
