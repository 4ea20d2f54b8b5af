import { isSentence } from "./container.ts";
import { type Block, type Element, holderOf } from "./page.ts";

/** In characters. It is repeated for each cell. */
const LONGEST_HEADER = 80;

/**
 * Finds the cells that hold a statement under a header, such as "Myth". Gives each the lines to
 * repeat above it: its column's header, or none when its row's stands right before it.
 */
export function headersOfCells(blocks: Block[], elements: Element[]): Map<Block, string[]> {
  const found = new Map<Block, string[]>();
  const cells = blocks.map(holderOf);
  if (!cells.some(({ name }) => name === "th")) return found;
  const columns = columnsOf(elements);
  const headers = new Map<string | undefined, string>();
  for (const [place, block] of blocks.entries()) {
    const [before, cell, after] = [cells[place - 1], cells[place], cells[place + 1]];
    if (cell.name === "th" && block.text.length <= LONGEST_HEADER)
      headers.set(columns.get(cell), block.text);
    // A cell of several paragraphs is rather a page's layout.
    if (cell.name !== "td" || cell === before || cell === after || !isSentence(block)) continue;
    const header = headers.get(columns.get(cell));
    if (header) found.set(block, [header]);
    else if (before?.name === "th" && before.parent === cell.parent) found.set(block, []);
  }
  return found;
}

/** Per cell: a name for its table and column. */
function columnsOf(elements: Element[]): Map<Element, string> {
  const columns = new Map<Element, string>();
  const widths = new Map<Element, number>();
  for (const cell of elements) {
    const row = cell.parent;
    if (!row || (cell.name !== "td" && cell.name !== "th")) continue;
    const table = row.parent?.name === "table" ? row.parent : row.parent?.parent;
    const column = widths.get(row) ?? 0;
    widths.set(row, column + 1);
    columns.set(cell, `${table?.index} ${column}`);
  }
  return columns;
}
