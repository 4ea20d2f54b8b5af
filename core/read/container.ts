// Every block of text scores for or against the elements around it, and the best element wins.
import { isHeading, PARTS } from "./elements.ts";
import type { Block, Element, Page } from "./page.ts";

/** What is left of a score one level further out, so that the tightest element wins. */
const DECAY = 0.85;
/** Text that is not a sentence counts only for its characters beyond these. */
const LABEL_LENGTH = 50;
/** Furniture with a lower score than this is not an article that was labelled badly. */
const LEAST_IN_FURNITURE = 250;

const SENTENCE_END = /[.!?…:。！？：؟।]["'”’»)」』\]]*$/;

export function isSentence({ text, element }: Block): boolean {
  return SENTENCE_END.test(text.slice(-6)) && !isHeading(element.name);
}

/** Whether the block only points to another page, or credits a photo. */
export function isClutter(block: Block): boolean {
  return block.clutter > (block.text.endsWith(".") ? 0.9 : 0.7);
}

/** In characters: positive for prose, zero for labels and negative for links. */
export function blockScore(block: Block): number {
  if (isClutter(block)) return -block.text.length / 2;
  if (isHeading(block.element.name)) return 0;
  const plain = block.text.length * (1 - block.clutter);
  return isSentence(block) ? plain : Math.max(0, plain - LABEL_LENGTH);
}

/** The element that holds the most prose with the least else, or the root when none has any. */
export function findContainer(page: Page): Element {
  const scores = elementScores(page);
  const trusts = elementTrusts(page);
  let best = page.elements[0];
  let bestScore = 0;
  for (const element of page.elements) {
    const score = scores[element.index];
    const trust = trusts[element.index];
    if (score * trust <= bestScore || (trust < 1 && score < LEAST_IN_FURNITURE)) continue;
    best = element;
    bestScore = score * trust;
  }
  while (best.parent && best.trust === 1 && PARTS.has(best.name)) best = best.parent;
  return best;
}

function elementScores({ elements, blocks }: Page): Float64Array {
  const scores = new Float64Array(elements.length);
  const branches = new Uint32Array(elements.length);
  for (const block of blocks) {
    scores[block.element.index] += blockScore(block);
    branches[block.element.index]++;
  }
  for (const { index, parent, trust } of elements.toReversed()) {
    if (!parent || branches[index] === 0) continue;
    branches[parent.index]++;
    // A mere wrapper around one thing is no further out.
    if (trust === 1) scores[parent.index] += scores[index] * (branches[index] > 1 ? DECAY : 1);
  }
  return scores;
}

/** The trust of each element and its ancestors together. What holds an `<h1>` is not doubted. */
function elementTrusts({ elements }: Page): Float64Array {
  const headed = new Set<Element | undefined>();
  for (const element of elements.toReversed()) {
    if (element.name === "h1" || headed.has(element)) headed.add(element.parent);
  }
  const trusts = new Float64Array(elements.length);
  for (const element of elements) {
    const { index, parent, name, trust } = element;
    const own = headed.has(element) && name !== "header" ? 1 : trust;
    trusts[index] = own * (parent ? trusts[parent.index] : 1);
  }
  return trusts;
}
