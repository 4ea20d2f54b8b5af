import { BULLETS_BY_DEPTH } from "../text/markers.ts";
import { type Block, type Element, holderOf } from "./page.ts";
import { headersOfCells } from "./tables.ts";

/**
 * The blocks' texts. Those of a list, a quotation or a table get the marks that show in plain text
 * what stands under an earlier line, such as "These claims are false:".
 */
export function withListMarks(blocks: Block[], elements: Element[]): string[] {
  const headers = headersOfCells(blocks, elements);
  let hasLine = false;
  return blocks.flatMap((block) => {
    const above = headers.get(block);
    if (above) return [...above, `${BULLETS_BY_DEPTH[0]} ${block.text}`];
    const mark = markOf(holderOf(block));
    hasLine ||= !mark;
    return mark && hasLine ? `${mark} ${block.text}` : block.text;
  });
}

function markOf(holder: Element): string {
  if (holder.name === "blockquote") return ">";
  return holder.name === "li" || holder.name === "dd" ? bulletOf(holder) : "";
}

function bulletOf(item: Element, depth = 0): string {
  const outer = item.parent?.parent;
  const isNested = outer?.name === "li" && depth + 1 < BULLETS_BY_DEPTH.length;
  return isNested ? bulletOf(outer, depth + 1) : BULLETS_BY_DEPTH[depth];
}
