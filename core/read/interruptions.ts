// A pull quote, picture or advert may be set in the middle of a sentence. HTML then ends the
// paragraph there, though a reader goes on past it.
import { isSentence } from "./container.ts";
import { type Block, type Element, holderOf, type Page } from "./page.ts";
import { isBlock } from "./page-element.ts";

const GOES_ON = /^[\p{Ll},;.，。]/u;
const TAKES_NO_SPACE = /^[,;.，。\p{sc=Han}]/u;

/** The page with the halves of each such sentence in one block. */
export function withoutInterruptions(page: Page): Page {
  const blocks: Block[] = [];
  /** By the element around some paragraphs: the latest of them, if it stopped in mid-sentence. */
  const unfinished = new Map<Element | undefined, { place: number; isInterrupted: boolean }>();
  let next = 0;
  for (const block of page.blocks) {
    for (; page.elements[next]?.start < block.start; next++) {
      const element = page.elements[next];
      const half = unfinished.get(element.parent);
      if (!half || !isBlock(element)) continue;
      if (element.trust < 1) half.isInterrupted = true;
      else if (element.name !== "p") unfinished.delete(element.parent);
    }
    if (block.element.trust < 1) {
      blocks.push(block);
      continue;
    }
    const around = holderOf(block);
    const half = unfinished.get(around);
    const first = half && resumes(blocks[half.place], block, half.isInterrupted) ? half : undefined;
    const place = first?.place ?? blocks.length;
    blocks[place] = first ? joined(blocks[place], block) : block;
    if (isSentence(block)) unfinished.delete(around);
    else unfinished.set(around, { place, isInterrupted: false });
  }
  return blocks.length === page.blocks.length ? page : { ...page, blocks };
}

function resumes(first: Block, second: Block, isInterrupted: boolean): boolean {
  // What follows the interruption of a <p> is left outside any paragraph.
  const isLoose = second.element.name !== "p";
  if (GOES_ON.test(second.text)) return isInterrupted || isLoose;
  return isInterrupted && isLoose && first.element.name === "p";
}

function joined(first: Block, second: Block): Block {
  const text = first.text + (TAKES_NO_SPACE.test(second.text) ? "" : " ") + second.text;
  const cluttered = first.clutter * first.text.length + second.clutter * second.text.length;
  return { ...first, text, clutter: cluttered / text.length };
}
