import { blockScore, findContainer, isClutter, isSentence } from "./container.ts";
import { findHeadline, namedHeadlines } from "./headline.ts";
import { withoutInterruptions } from "./interruptions.ts";
import { withListMarks } from "./list-marks.ts";
import { declaredLanguage, publishedDate, titlesWithoutSite } from "./metadata.ts";
import type { Block, Element, Page } from "./page.ts";
import { withoutReferences } from "./references.ts";
import { withoutStrays } from "./strays.ts";

/** What markup says, without the markup. */
export interface Extracted {
  /** Paragraphs with a blank line between them, less the headline. Empty when there is no article. */
  text: string;
  title?: string;
  date?: string;
  language?: string;
}

export interface Article extends Extracted {
  /** The blocks that `text` was made from. */
  body: Block[];
  /** Whether the page named its article with `data-gistwire-body`. */
  marked: boolean;
}

const PARAGRAPH_BREAK = "\n\n";

/** A whole page with a lower score, such as "Loading…", has no article. */
const LEAST_SCORE = 20;
const PAGE_TAGS = /^(html|head|body|main|article)$/;

export function findArticle(parsed: Page): Article {
  const whole = withoutInterruptions(parsed);
  const marked = whole.elements.some((element) => element.marked);
  // The owner chose what is in a marked element or a fragment, so all of its prose is kept.
  const chosen = marked || isFragment(whole);
  const named = namedHeadlines(whole);
  const page = withoutReferences(chosen ? whole : withoutStrays(whole, named));
  const region = blocksWithin(page, rootsOf(page, marked, chosen));
  const headline = findHeadline(page, region, named);
  const prose = region.filter((block) => block !== headline && !isClutter(block));
  const body = chosen ? prose : trimEdges(prose);
  return {
    text: withListMarks(body, page.elements).join(PARAGRAPH_BREAK),
    title: headline?.text.replace(/\s+/g, " ") ?? titlesWithoutSite(page.metadata)[0],
    date: publishedDate(page.metadata),
    language: declaredLanguage(page.metadata),
    body,
    marked,
  };
}

/** Whether the markup is a piece of prose, as in a feed, with no page and few links around it. */
function isFragment({ elements, blocks, metadata }: Page): boolean {
  if (metadata.has("<title>") || elements.some(({ name }) => PAGE_TAGS.test(name))) return false;
  return blocks.filter(isClutter).length <= Math.max(3, blocks.length / 4);
}

function rootsOf(page: Page, marked: boolean, chosen: boolean): Element[] {
  if (marked) return page.elements.filter((element) => element.marked && !element.parent?.marked);
  const container = findContainer(page);
  const [root] = page.elements;
  if (chosen && !inFurniture(container)) return [root];
  // An article's first paragraphs often stand just outside the element that holds the rest.
  const openings = page.blocks.filter(
    (block) => block.element.parent === container.parent && block.start < container.start,
  );
  const paragraphs = openings.filter(isSentence).map(({ element }) => element);
  return [container, ...paragraphs.filter(({ name, trust }) => name === "p" && trust === 1)];
}

function inFurniture({ trust, parent }: Element): boolean {
  return trust < 1 || (parent !== undefined && inFurniture(parent));
}

/** The blocks below the roots, less those in furniture. */
function blocksWithin({ elements, blocks }: Page, roots: Element[]): Block[] {
  const inside = new Set<Element | undefined>(roots);
  for (const element of elements) {
    if (element.trust === 1 && inside.has(element.parent)) inside.add(element);
  }
  return blocks.filter((block) => inside.has(block.element));
}

/** Drops the bylines, dates and labels before the first prose and after the last. */
function trimEdges(blocks: Block[]): Block[] {
  if (blocks.reduce((sum, block) => sum + blockScore(block), 0) < LEAST_SCORE) return [];
  const isProse = (block: Block) => blockScore(block) > 0;
  const isData = ({ element }: Block) => element.name === "li" || element.name === "td";
  const last = blocks.findLastIndex((block) => isProse(block) || isData(block));
  return blocks.slice(blocks.findIndex(isProse), last + 1);
}
