import { BULLETS_BY_DEPTH } from "../text/lead-ins.ts";
import type { Block, Element } from "./page.ts";

/**
 * The blocks' texts. Those of a list or a quotation get the marks that show in plain text what
 * stands under an earlier line, such as "These claims are false:".
 */
export function withListMarks(blocks: Block[]): string[] {
  const marks = blocks.map(({ element }) => markOf(element));
  const firstLine = marks.indexOf("");
  return blocks.map(({ text }, place) =>
    marks[place] && firstLine >= 0 && place > firstLine ? `${marks[place]} ${text}` : text,
  );
}

function markOf(block: Element): string {
  const holder = block.name === "p" ? block.parent : block;
  if (holder?.name === "blockquote") return ">";
  return holder?.name === "li" ? bulletOf(holder) : "";
}

function bulletOf(item: Element, depth = 0): string {
  const outer = item.parent?.parent;
  const isNested = outer?.name === "li" && depth + 1 < BULLETS_BY_DEPTH.length;
  return isNested ? bulletOf(outer, depth + 1) : BULLETS_BY_DEPTH[depth];
}
