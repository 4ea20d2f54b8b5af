import { blockScore, isClutter } from "./container.ts";
import { isHeading } from "./elements.ts";
import type { Block, Element, Page } from "./page.ts";

/** What a site says of itself. */
const SITE_TALK =
  /\bcookies\b|subscri[bp]|\babonn?[eio]|suscri|javascript|\bloading\b|please wait|(sign|log) ?in\b|订阅|訂閱/i;
const TO_THE_READER = /\b([Yy]our?|[Vv]ous|[Vv]otre|Ihre?[nmr]?|[Tt]us?|[Uu]w)\b|您/;
const QUOTATION = /["“„«「]/;

/** What an element holds, furniture aside. */
export interface Box {
  first: Block;
  /** Characters of prose; of prose that speaks of the site; of prose that does so or says "you". */
  prose: number;
  siteTalk: number;
  addressed: number;
  paragraphs: number;
  /** Headings that link to another page, and how many of them stay on the site. */
  linkedHeadings: number;
  localHeadings: number;
  /** Whether it has a button, or a link on a line of its own. */
  asksForClick: boolean;
  /** A bit for each of the headline's words that its prose has. */
  agreement: number;
}

/** For each element with text in it. `keys` are the words of the headline. */
export function boxesOf(
  { elements, blocks }: Page,
  keys: string[],
  headline?: Block,
): Map<Element, Box> {
  const boxes = new Map<Element, Box>();
  const add = (element: Element, box: Box) => boxes.set(element, sum(box, boxes.get(element)));
  for (const block of blocks) {
    if (block !== headline && block.element.trust === 1) add(block.element, boxOf(block, keys));
  }
  for (const element of elements.toReversed()) {
    const box = boxes.get(element);
    if (!element.parent) continue;
    if (box && element.hasControl) box.asksForClick = true;
    if (box && element.trust === 1) add(element.parent, box);
    else if (element.hasControl) element.parent.hasControl = true;
  }
  return boxes;
}

function boxOf(block: Block, keys: string[]): Box {
  const { text, opener, element } = block;
  const prose = blockScore(block) > 0 ? text.length : 0;
  const isOwnVoice = prose > 0 && !QUOTATION.test(text);
  const siteTalk = isOwnVoice && SITE_TALK.test(text);
  const isLink = isClutter(block) && opener.linked;
  const isHeadline = isLink && (isHeading(element.name) || text.length > 25);
  return {
    first: block,
    prose,
    siteTalk: siteTalk ? prose : 0,
    addressed: siteTalk || (isOwnVoice && TO_THE_READER.test(text)) ? prose : 0,
    paragraphs: prose ? 1 : 0,
    linkedHeadings: Number(isHeadline),
    localHeadings: Number(isHeadline && !opener.link?.href.includes("//")),
    asksForClick: isLink && !isHeadline,
    agreement: prose && agreementOf(text.toLowerCase(), keys),
  };
}

function agreementOf(text: string, keys: string[]): number {
  return keys.reduce((bits, key, index) => (text.includes(key) ? bits | (1 << index) : bits), 0);
}

function sum(a: Box, b?: Box): Box {
  if (!b) return { ...a };
  return {
    first: a.first.start < b.first.start ? a.first : b.first,
    prose: a.prose + b.prose,
    siteTalk: a.siteTalk + b.siteTalk,
    addressed: a.addressed + b.addressed,
    paragraphs: a.paragraphs + b.paragraphs,
    linkedHeadings: a.linkedHeadings + b.linkedHeadings,
    localHeadings: a.localHeadings + b.localHeadings,
    asksForClick: a.asksForClick || b.asksForClick,
    agreement: a.agreement | b.agreement,
  };
}
