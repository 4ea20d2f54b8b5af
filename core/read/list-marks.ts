import { isAt, TERMINAL } from "../text/characters.ts";
import { BULLETS_BY_DEPTH } from "../text/lists.ts";
import type { Block, Element } from "./page.ts";

/**
 * The blocks' texts. Where a line such as "These claims are false:" leads into a list or a
 * quotation, their paragraphs get the marks that show in plain text how far it reaches.
 */
export function withListMarks(blocks: Block[]): string[] {
  let line = "";
  return blocks.map(({ text, element }) => {
    const holder = element.name === "p" ? element.parent : element;
    if (holder?.name === "blockquote") return /[:：]$/.test(line) ? `> ${text}` : text;
    if (holder?.name === "li") return leadsIn(line) ? `${bulletOf(holder)} ${text}` : text;
    line = text;
    return text;
  });
}

function leadsIn(line: string): boolean {
  return line !== "" && (line.endsWith("?") || !isAt(line, line.length - 1, TERMINAL));
}

function bulletOf(item: Element, depth = 0): string {
  const outer = item.parent?.parent;
  const isNested = outer?.name === "li" && depth + 1 < BULLETS_BY_DEPTH.length;
  return isNested ? bulletOf(outer, depth + 1) : BULLETS_BY_DEPTH[depth];
}
