// Prose that is not the page's story: the next article, a list of other stories, a cookie notice or
// an offer. Each is a box that has little of the headline's words, and a shape that gives it away.
import { type Box, boxesOf } from "./boxes.ts";
import { isClutter } from "./container.ts";
import { isHeading, PARTS } from "./elements.ts";
import { keysOf } from "./headline.ts";
import { titlesWithoutSite } from "./metadata.ts";
import type { Block, Element, Page } from "./page.ts";

/** In characters of prose. An offer takes the place of a story, so beside a long one it is kept. */
const LONGEST_NOTICE = 1200;
const LONGEST_TEASER = 1000;
const LONGEST_PLACEHOLDER = 150;

interface Story {
  keys: number;
  /** The elements around the headline, innermost first. */
  around: Element[];
  headline: Block;
  /** The innermost of them that has prose, and the innermost `<article>`. */
  home: Element;
  article?: Element;
}

/** The page without the prose of boxes that are not its story. */
export function withoutStrays(page: Page, named: Block[]): Page {
  const headline = storyHeadline(page, named);
  const keys = keysOf(headline?.text ?? titlesWithoutSite(page.metadata)[0] ?? "");
  if (keys.length < 2) return page;
  const boxes = boxesOf(page, keys, headline);
  const story = headline && storyOf(headline, keys.length, boxes);
  const strays = new Set<Element | undefined>();
  for (const element of page.elements) {
    const box = boxes.get(element);
    if (strays.has(element.parent)) strays.add(element);
    else if (!box?.prose || story?.around.includes(element)) continue;
    else if (isPlaceholder(element, box, boxes.get(page.elements[0]))) strays.add(element);
    else if (story && isStray(element, box, story, boxes)) strays.add(element);
  }
  if (strays.size === 0) return page;
  const blocks = page.blocks.filter((block) => !strays.has(block.element) || isClutter(block));
  return { ...page, blocks };
}

function storyHeadline({ blocks }: Page, named: Block[]): Block | undefined {
  const isFirstLevel = ({ element }: Block) => element.name === "h1";
  return (
    named.find(isFirstLevel) ??
    named.find(({ element, opener }) => isHeading(element.name) && !opener.linked) ??
    blocks.find((block) => isFirstLevel(block) && !block.opener.linked)
  );
}

function storyOf(headline: Block, keys: number, boxes: Map<Element, Box>): Story {
  const around = ancestry(headline.element);
  const home = around.find((element) => boxes.get(element)?.prose) ?? headline.element;
  return { keys, around, headline, home, article: around.find(({ name }) => name === "article") };
}

/** All that a page shows in the place of its story: "Loading…", a consent form, an offer. */
function isPlaceholder({ name, parent }: Element, box: Box, whole?: Box): boolean {
  if (!parent || (PARTS.has(name) && box.prose !== whole?.prose)) return false;
  const isShort = box.paragraphs === 1 && (whole?.prose ?? 0) < LONGEST_PLACEHOLDER;
  const isNotice = box.asksForClick && box.addressed * 2 > box.prose;
  return box.agreement === 0 && box.siteTalk > 0 && (isShort || isNotice);
}

function isStray(element: Element, box: Box, story: Story, boxes: Map<Element, Box>): boolean {
  const { home, article, headline } = story;
  const shared = bitCount(box.agreement);
  const own = boxes.get(home);
  if (!own || shared * 2 >= story.keys || shared >= bitCount(own.agreement)) return false;
  const ancestors = ancestry(element);
  const [atHome, inArticle] = [home, article].map((it) => !!it && ancestors.includes(it));
  const opening = box.first.element.name;
  const isRival =
    opening === "h1" || (!!article && element.name === "article" && isHeading(opening));
  if (isRival && !inArticle) return true;
  // A list within an article, such as the year's best gadgets, has the same shape.
  const headings = atHome ? box.localHeadings : box.linkedHeadings;
  if (headings >= 2 && box.paragraphs <= headings && !inArticle) return true;
  const isAbove = box.first.start < headline.start;
  if (isAbove && !atHome && shared === 0) return true;
  if (PARTS.has(element.name) || shared * 3 > story.keys) return false;
  const speaksToReader = box.addressed * 2 > box.prose;
  const standsApart = isAbove || (!!article && !inArticle);
  if (!atHome && standsApart && speaksToReader && (box.siteTalk > 0 || box.asksForClick))
    return true;
  const isPitch = [
    speaksToReader,
    box.asksForClick,
    box.siteTalk > 0,
    isHeading(opening) && !shared,
  ];
  const rest = own.prose - (atHome ? box.prose : 0);
  const isBesideTeaser = box.prose < LONGEST_NOTICE && rest < LONGEST_TEASER;
  return (
    isBesideTeaser && (box.asksForClick || box.siteTalk > 0) && isPitch.filter(Boolean).length >= 2
  );
}

function ancestry(element: Element): Element[] {
  const elements = [];
  for (let it: Element | undefined = element; it; it = it.parent) elements.push(it);
  return elements;
}

function bitCount(bits: number): number {
  return bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1));
}
