import type { Article } from "../../core/read/article.ts";
import { type Attributes, PARTS } from "../../core/read/elements.ts";
import { type Page, parsePage } from "../../core/read/page.ts";
import type { Range } from "../../core/request/result.ts";

export interface Tag extends Range {
  attributes: Attributes;
}

/** The places in a page's source that the site command cares about. */
export interface Landmarks {
  /** What an earlier run wrote. */
  boxes: Range[];
  metaTags: Tag[];
  /** Where a `<meta>` can be added. */
  inHead?: number;
  /** The offset just inside the placeholder element. */
  placeholder?: number;
  /** Whether a `<base>` would send a bare `#fragment` to another page. */
  hasBase: boolean;
  /** Each link's address, by the offset of its tag. */
  addresses: Map<number, string>;
}

export function surveyPage(html: string): { page: Page; landmarks: Landmarks } {
  const landmarks: Landmarks = { boxes: [], metaTags: [], hasBase: false, addresses: new Map() };
  let inBody = false;
  const page = parsePage(html, (name, attributes, start, end) => {
    if (start < (landmarks.boxes.at(-1)?.end ?? 0)) return;
    if (name === "aside" && "data-gistwire-box" in attributes) {
      const close = endOf(html, /<\/aside>/gi, end);
      if (close) landmarks.boxes.push({ start, end: close });
    }
    if ("data-gistwire-placeholder" in attributes) landmarks.placeholder ??= end;
    if (name === "a" && attributes.href) landmarks.addresses.set(start, attributes.href);
    if (name === "base" && attributes.href) landmarks.hasBase = true;
    if (name === "meta") landmarks.metaTags.push({ start, end, attributes });
    // After the title and the encoding, which must stay within the first 1,024 bytes.
    inBody ||= /^(body|svg|p|div)$/.test(name);
    if (inBody) return;
    if (name === "title") landmarks.inHead = endOf(html, /<\/title>/gi, end);
    if (name === "head" || (name === "meta" && namesEncoding(attributes))) landmarks.inHead = end;
  });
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
