// Prose that is not the page's story: the next article, a list of other stories, a cookie notice or
// an offer. Each is a box that has little of the headline's words, and a shape that gives it away.
import { type Box, boxesOf } from "./boxes.ts";
import { isClutter } from "./container.ts";
import { isHeading, PARTS } from "./elements.ts";
import { keysOf } from "./headline.ts";
import { titlesWithoutSite } from "./metadata.ts";
import type { Block, Element, Page } from "./page.ts";
import { type Story, storyHeadline, storyOf } from "./story-place.ts";

/** In characters of prose. An offer takes the place of a story, so beside a long one it is kept. */
const LONGEST_NOTICE = 1200;
const LONGEST_TEASER = 1000;
const LONGEST_PLACEHOLDER = 150;

/** The page without the prose of boxes that are not its story. */
export function withoutStrays(page: Page, named: Block[]): Page {
  const headline = storyHeadline(page, named);
  const keys = keysOf(headline?.text ?? titlesWithoutSite(page.metadata)[0] ?? "");
  if (keys.length < 2) return page;
  const boxes = boxesOf(page, keys, headline);
  const story = headline && storyOf(page, headline, keys.length, boxes);
  const strays = new Set<Element | undefined>();
  for (const element of page.elements) {
    const box = boxes.get(element);
    if (strays.has(element.parent)) strays.add(element);
    else if (!box?.prose || story?.around.has(element)) continue;
    else if (isPlaceholder(element, box, boxes.get(page.elements[0]))) strays.add(element);
    else if (story && isStray(element, box, story)) strays.add(element);
  }
  if (strays.size === 0) return page;
  const blocks = page.blocks.filter((block) => !strays.has(block.element) || isClutter(block));
  return { ...page, blocks };
}

/** All that a page shows in the place of its story: "Loading…", a consent form, an offer. */
function isPlaceholder({ name, parent }: Element, box: Box, whole?: Box): boolean {
  if (!parent || (PARTS.has(name) && box.prose !== whole?.prose)) return false;
  const isShort = box.paragraphs === 1 && (whole?.prose ?? 0) < LONGEST_PLACEHOLDER;
  const isForm = box.asksForClick && box.addressed * 2 > box.prose;
  return box.agreement === 0 && box.siteTalk > 0 && (isShort || isForm);
}

function isStray(element: Element, box: Box, story: Story): boolean {
  const shared = bitCount(box.agreement);
  if (shared * 2 >= story.keys || shared >= bitCount(story.own.agreement)) return false;
  if (!story.inArticle.has(element) && isOtherStories(element, box, story)) return true;
  const isAbove = box.first.start < story.headline.start && !story.inHome.has(element);
  if (isAbove && shared === 0 && box.prose < LONGEST_NOTICE) return true;
  return !PARTS.has(element.name) && shared * 3 <= story.keys && isNotice(element, box, story);
}

function isOtherStories(element: Element, box: Box, { inArticle, inHome }: Story): boolean {
  const opening = box.first.element.name;
  // Where the story has no <article> of its own, others may be the entries of a live report.
  const isNextArticle = inArticle.size > 0 && element.name === "article" && isHeading(opening);
  // A list within a story, such as the year's best gadgets, has the same shape but links outward.
  const headings = inHome.has(element) ? box.localHeadings : box.linkedHeadings;
  return opening === "h1" || isNextArticle || (headings >= 2 && box.paragraphs <= headings);
}

function isNotice(
  element: Element,
  box: Box,
  { inHome, inArticle, headline, own }: Story,
): boolean {
  if (!box.asksForClick && box.siteTalk === 0) return false;
  const speaksToReader = box.addressed * 2 > box.prose;
  const atHome = inHome.has(element);
  const isOutside =
    box.first.start < headline.start || (inArticle.size > 0 && !inArticle.has(element));
  if (!atHome && isOutside && speaksToReader) return true;
  const hasOwnSubject = isHeading(box.first.element.name) && box.agreement === 0;
  const signs = [speaksToReader, box.asksForClick, box.siteTalk > 0, hasOwnSubject].filter(Boolean);
  const rest = own.prose - (atHome ? box.prose : 0);
  return signs.length >= 2 && box.prose < LONGEST_NOTICE && rest < LONGEST_TEASER;
}

function bitCount(bits: number): number {
  return bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1));
}
