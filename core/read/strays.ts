// Prose that is not the page's story: the next article, a list of other stories, a cookie notice or
// an offer. Each is a box that has little of the headline's words, and a shape that gives it away.
import { type Box, blockBoxes, elementBoxes, sum } from "./boxes.ts";
import { isClutter } from "./container.ts";
import { isHeading, PARTS } from "./elements.ts";
import { bitCount, keysOf } from "./headline.ts";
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
  const ofBlocks = blockBoxes(page, keys, headline);
  const boxes = elementBoxes(page, ofBlocks);
  const story = headline && storyOf(page, headline, keys.length, boxes);
  const allProse = boxes.get(page.elements[0])?.prose ?? 0;
  const strays = new Set<Element | Block | undefined>();
  for (const element of page.elements) {
    if (strays.has(element.parent)) strays.add(element);
    const box = boxes.get(element);
    if (!box?.prose || !element.parent || story?.around.has(element)) continue;
    const isOut =
      isPlaceholder(element, box, allProse) || (story && isStray(element, story, boxes));
    if (isOut) strays.add(element);
  }
  const kept = ofBlocks.filter(({ first }) => !strays.has(first.element));
  for (const { first } of story ? closingOffer(kept, story) : []) strays.add(first);
  if (strays.size === 0) return page;
  const isKept = (block: Block) => !strays.has(block.element) && !strays.has(block);
  return { ...page, blocks: page.blocks.filter((block) => isKept(block) || isClutter(block)) };
}

/** All that a page shows in the place of its story: "Loading…", a consent form, an offer. */
function isPlaceholder({ name }: Element, box: Box, allProse: number): boolean {
  if (box.agreement !== 0 || box.siteTalk === 0) return false;
  if (box.prose === allProse && allProse < LONGEST_PLACEHOLDER) return true;
  return !PARTS.has(name) && box.asksForClick && speaksToReader(box);
}

function isStray(element: Element, story: Story, boxes: Map<Element, Box>): boolean {
  const box = boxes.get(element);
  const siblings = element.parent && boxes.get(element.parent);
  const shared = bitCount(box?.agreement ?? 0);
  if (!box || shared * 2 >= story.keys || shared >= bitCount(story.own.agreement)) return false;
  const isOutside = standsOutside(element, box, story);
  if (isOutside && shared === 0 && story.around.has(element.parent)) return true;
  if (isNextArticle(element, box, story)) return true;
  if (isTeasers(box, siblings, story.inHome.has(element) || story.inArticle.has(element)))
    return true;
  if (PARTS.has(element.name) || shared * 3 > story.keys) return false;
  if (!box.asksForClick && box.siteTalk === 0) return false;
  return (isOutside && speaksToReader(box)) || isOffer(box, story, story.inHome.has(element));
}

/** Above the headline, or beyond the `<article>` or `<main>` that has the story. */
function standsOutside(element: Element, box: Box, { headline, inHome, inUnit }: Story): boolean {
  if (inHome.has(element)) return false;
  const isAbove = box.first.start < headline.start && box.prose < LONGEST_NOTICE;
  return isAbove || (inUnit.size > 0 && !inUnit.has(element));
}

function isNextArticle(element: Element, box: Box, { inArticle }: Story): boolean {
  if (inArticle.has(element)) return false;
  const opening = box.first.element.name;
  // Where the story has no <article> of its own, others may be the entries of a live report.
  return (
    opening === "h1" || (inArticle.size > 0 && element.name === "article" && isHeading(opening))
  );
}

/** Whether a link introduces each paragraph, in the box and in at least one more beside it. */
function isTeasers(box: Box, siblings: Box | undefined, withinStory: boolean): boolean {
  // A list within a story, such as the year's best gadgets, has the same shape but links outward.
  const count = (it?: Box) => (withinStory ? it?.localTeasers : it?.teasers) ?? 0;
  if (count(box) < box.paragraphs) return false;
  const { element, opener } = box.first;
  return count(box) > 1 || (opener.linked && isHeading(element.name) && count(siblings) > 1);
}

function isOffer(box: Box, { own }: Story, atHome: boolean): boolean {
  const hasOwnSubject = isHeading(box.first.element.name) && box.agreement === 0;
  const signs = [speaksToReader(box), box.asksForClick, box.siteTalk > 0, hasOwnSubject];
  const rest = own.prose - (atHome ? box.prose : 0);
  return signs.filter(Boolean).length >= 2 && box.prose < LONGEST_NOTICE && rest < LONGEST_TEASER;
}

/** An offer with no element of its own around it, after a teaser or in the place of one. */
function closingOffer(ofBlocks: Box[], story: Story): Box[] {
  const atHome = ofBlocks.filter(({ first }) => story.inHome.has(first.element));
  const lastOnTopic = atHome.findLastIndex(({ agreement }) => agreement !== 0);
  const start = atHome.findIndex(({ siteTalk }, index) => index > lastOnTopic && siteTalk > 0);
  if (start < 0 || (lastOnTopic < 0 && start > 0)) return [];
  const tail = atHome.slice(start);
  const box = tail.reduce(sum);
  return box.addressed * 2 > box.prose && isOffer(box, story, true) ? tail : [];
}

function speaksToReader({ addressed, prose }: Box): boolean {
  return addressed * 4 > prose;
}
