import type { Article } from "../../core/read/article.ts";
import { type Attributes, PARTS } from "../../core/read/elements.ts";
import { type Page, parsePage } from "../../core/read/page.ts";

export interface Range {
  start: number;
  end: number;
}

/** The places in a page's source that the site command cares about. */
export interface Landmarks {
  /** What an earlier run wrote. */
  boxes: Range[];
  ownDescription?: Range;
  /** Where a description would go: an empty one, or a place in the head. Absent when it has one. */
  descriptionSlot?: Range;
  /** The offset just inside the placeholder element. */
  placeholder?: number;
  /** Whether a `<base>` would send a bare `#fragment` to another page. */
  hasBase: boolean;
}

export function surveyPage(html: string): { page: Page; landmarks: Landmarks } {
  const landmarks: Landmarks = { boxes: [], hasBase: false };
  let description: (Range & { content?: string }) | undefined;
  let inHead: number | undefined;
  let inBody = false;
  const page = parsePage(html, (name, attributes, start, end) => {
    if (name === "aside" && "data-gistwire-box" in attributes) {
      const close = endOf(html, /<\/aside>/gi, end);
      if (close) landmarks.boxes.push({ start, end: close });
    }
    if ("data-gistwire-placeholder" in attributes) landmarks.placeholder ??= end;
    if (name === "base" && attributes.href) landmarks.hasBase = true;
    if (name === "meta" && attributes.name?.toLowerCase() === "description") {
      if ("data-gistwire" in attributes) landmarks.ownDescription = { start, end };
      else description ??= { start, end, content: attributes.content?.trim() };
    }
    // After the title and the encoding, which must stay within the first 1,024 bytes.
    inBody ||= /^(body|svg|p|div)$/.test(name);
    if (inBody) return;
    if (name === "title") inHead = endOf(html, /<\/title>/gi, end);
    if (name === "head" || (name === "meta" && namesEncoding(attributes))) inHead = end;
  });
  if (!description && inHead) landmarks.descriptionSlot = { start: inHead, end: inHead };
  if (description && !description.content) landmarks.descriptionSlot = description;
  return { page, landmarks };
}

function namesEncoding({ charset, content = "" }: Attributes): boolean {
  return charset !== undefined || /charset=/i.test(content);
}

function endOf(html: string, closingTag: RegExp, from: number): number | undefined {
  closingTag.lastIndex = from;
  return closingTag.test(html) ? closingTag.lastIndex : undefined;
}

/** Just before the article's first paragraph, outside any list, quotation or inline element. */
export function articleStart(html: string, { body: [first] }: Article): number {
  let start = html.lastIndexOf(">", first.start - 1) + 1;
  let element = first.opener;
  let inParagraph = true;
  while (element.parent) {
    if (element === first.element) inParagraph = false;
    if (!inParagraph && !PARTS.has(element.name)) break;
    start = element.start;
    element = element.parent;
  }
  return start;
}
