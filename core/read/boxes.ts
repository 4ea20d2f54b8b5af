import { blockScore, isClutter } from "./container.ts";
import { isHeading } from "./elements.ts";
import { agreementOf } from "./headline.ts";
import type { Block, Element, Page } from "./page.ts";

/** What a site says of itself: of consent, of paying, and of what has yet to load. */
const SITE_TALK = new RegExp(
  `\\bcookies\\b subscri[bp] \\babonn?[eio] suscri 订阅 訂閱 javascript \\bloading\\b please\\swait
  (sign|log)\\s?in\\b become\\sa\\smember free\\strial unlimited\\s(\\w+\\s)?access
  (continue|keep)\\sreading rest\\sof\\sthis\\s(story|article)`.replace(/\s+/g, "|"),
  "i",
);
const TO_THE_READER = /\b([Yy]our?|[Oo]ur|[Vv]ous|[Vv]otre|Ihre?[nmr]?|[Tt]us?|[Uu]w)\b|您/;
/** In characters. Less is a label or a table's cell. */
const SHORTEST_TEASER = 40;
const QUOTATION = /["“„«「]/;

/** What an element holds, furniture aside. */
export interface Box {
  /** Its first heading, link or paragraph. */
  first: Block;
  /** Characters of prose; of prose that speaks of the site; of prose that does so or says "you". */
  prose: number;
  siteTalk: number;
  addressed: number;
  paragraphs: number;
  /** Paragraphs that a link introduces, and how many of those links stay on the site. */
  teasers: number;
  localTeasers: number;
  /** Whether it has a button, or a link on a line of its own. */
  asksForClick: boolean;
  /** A bit for each of the headline's words that its prose has. */
  agreement: number;
}

/** A box for each heading, link and paragraph but the headline, whose words are `keys`. */
export function blockBoxes({ blocks }: Page, keys: string[], headline?: Block): Box[] {
  const boxes: Box[] = [];
  let link: Block | undefined;
  for (const block of blocks) {
    if (block === headline) link = undefined;
    if (block === headline || block.element.trust < 1) continue;
    if (blockScore(block) > 0) {
      const isListedLink = block.element.name === "li" && block.opener.linked;
      const introduction = isListedLink ? block : link;
      boxes.push(
        paragraphBox(block, keys, block.text.length < SHORTEST_TEASER ? undefined : introduction),
      );
      link = undefined;
    } else if (block.opener.linked && isClutter(block)) {
      boxes.push(emptyBox(block, !isHeading(block.element.name)));
      link = block;
    } else if (isHeading(block.element.name)) boxes.push(emptyBox(block, false));
  }
  return boxes;
}

/** The blocks' boxes, summed for each element. */
export function elementBoxes({ elements }: Page, ofBlocks: Box[]): Map<Element, Box> {
  const boxes = new Map<Element, Box>();
  const add = (element: Element, box: Box) => boxes.set(element, sum(box, boxes.get(element)));
  const withControl = new Set<Element | undefined>();
  for (const box of ofBlocks) add(box.first.element, box);
  for (const element of elements.toReversed()) {
    const box = boxes.get(element);
    if (element.hasControl || withControl.has(element)) {
      if (box) boxes.set(element, { ...box, asksForClick: true });
      else withControl.add(element.parent);
    }
    if (!box || !element.parent) continue;
    if (element.trust === 1) add(element.parent, boxes.get(element) ?? box);
    else if (element.name === "header") add(element.parent, emptyBox(box.first, false));
  }
  return boxes;
}

function emptyBox(first: Block, asksForClick: boolean): Box {
  // biome-ignore format: one shape
  return { first, prose: 0, siteTalk: 0, addressed: 0, paragraphs: 0, teasers: 0, localTeasers: 0, asksForClick, agreement: 0 };
}

function paragraphBox(block: Block, keys: string[], link?: Block): Box {
  const { text } = block;
  const isOwnVoice = !QUOTATION.test(text);
  const siteTalk = isOwnVoice && SITE_TALK.test(text);
  return {
    first: block,
    prose: text.length,
    siteTalk: siteTalk ? text.length : 0,
    addressed: siteTalk || (isOwnVoice && TO_THE_READER.test(text)) ? text.length : 0,
    paragraphs: 1,
    teasers: link ? 1 : 0,
    localTeasers: link && !link.opener.link?.href.includes("//") ? 1 : 0,
    asksForClick: false,
    agreement: agreementOf(text, keys),
  };
}

export function sum(a: Box, b?: Box): Box {
  if (!b) return a;
  return {
    first: a.first.start < b.first.start ? a.first : b.first,
    prose: a.prose + b.prose,
    siteTalk: a.siteTalk + b.siteTalk,
    addressed: a.addressed + b.addressed,
    paragraphs: a.paragraphs + b.paragraphs,
    teasers: a.teasers + b.teasers,
    localTeasers: a.localTeasers + b.localTeasers,
    asksForClick: a.asksForClick || b.asksForClick,
    agreement: a.agreement | b.agreement,
  };
}
