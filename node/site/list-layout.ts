// Tells a list from an article by the page's own layout.
import type { Article } from "../../core/read/article.ts";
import { isClutter, isSentence } from "../../core/read/container.ts";
import { isHeading } from "../../core/read/elements.ts";
import { declaredTitles } from "../../core/read/metadata.ts";
import type { Block, Element, Page } from "../../core/read/page.ts";

/** Whether an element is a link to another page of the site. */
export type LinkTest = (element: Element) => boolean;

export function isLaidOutAsList(page: Page, article: Article, url: string, isLink: LinkTest) {
  if (page.metadata.has("article:published_time")) return false;
  if (url === "/" && !page.elements.some(({ name }) => name === "article")) return true;
  return alternatesWithLinks(page, article, isLink) || isMostlyTeasers(page, article, isLink);
}

/** Whether a link stands between nearly every two paragraphs: a title, "Read more" or an empty one. */
function alternatesWithLinks({ elements }: Page, { body }: Article, isLink: LinkTest): boolean {
  const paragraphs = body.filter((block) => isSentence(block) || block.opener.linked);
  if (paragraphs.length < 3) return false;
  const separated = new Set<number>();
  let next = 0;
  for (const element of elements) {
    while (next < paragraphs.length && paragraphs[next].start < element.start) next++;
    if (next === 0 || next === paragraphs.length || !isLink(element)) continue;
    const previous = paragraphs[next - 1].element;
    if (!enclosing(element, (it) => it === previous)) separated.add(next);
  }
  return separated.size >= (paragraphs.length - 1) * 0.7;
}

/** Whether most of the text stands under headlines that are links, of which there are several. */
function isMostlyTeasers({ blocks, metadata }: Page, article: Article, isLink: LinkTest): boolean {
  const ownTitles = declaredTitles(metadata).join("\n");
  const body = new Set(article.body);
  const teasers = new Set<Block>();
  let teaser: Block | undefined;
  let characters = 0;
  for (const block of blocks) {
    const { name } = block.element;
    if (isHeading(name)) {
      if (enclosing(block.opener, isLink) && !ownTitles.includes(block.text)) teaser = block;
      else if (teaser && name <= teaser.element.name) teaser = undefined;
    } else if (teaser && !isClutter(block)) {
      if (isSentence(block)) teasers.add(teaser);
      if (body.has(block)) characters += block.text.length;
    }
  }
  return teasers.size > 1 && characters > article.text.length * 0.75;
}

/** The element or the nearest one around it that passes a test. */
function enclosing(element: Element | undefined, test: LinkTest): Element | undefined {
  return !element || test(element) ? element : enclosing(element.parent, test);
}
