import { readingOf } from "./insets.ts";
import type { Element } from "./page-element.ts";

/** Stands for `<br>` until white space has been collapsed. */
export const LINE_BREAK = "\u2028";
/** Elements that may be insets. Emphasis never is. */
const MAY_BE_INSET = new Set(["a", "small", "span", "sup"]);
/** Anything longer is no inset, and looking at it for each element around it would be slow. */
const LONGEST_INSET = { pieces: 60, characters: 1500 };
const CONTEXT_CHARACTERS = 8;

/** An inline element holds the pieces from `from` up to `to`. */
interface Span {
  element: Element;
  from: number;
  to: number;
}

/** The text of the block that is being read, piece by piece. */
export class BlockText {
  private pieces: string[] = [];
  /** The innermost element around each piece. */
  private holders: Element[] = [];
  private open: Span[] = [];
  private closed: Span[] = [];

  get isEmpty(): boolean {
    return this.pieces.length === 0;
  }

  add(text: string, holder: Element) {
    this.pieces.push(text);
    this.holders.push(holder);
  }

  enter(element: Element) {
    // An inset follows something.
    if (this.isEmpty || !MAY_BE_INSET.has(element.name)) return;
    this.open.push({ element, from: this.pieces.length, to: 0 });
  }

  leave(element: Element) {
    const span = this.open.at(-1)?.element === element ? this.open.pop() : undefined;
    if (!span) return;
    span.to = this.pieces.length;
    if (span.to > span.from && span.to - span.from <= LONGEST_INSET.pieces) this.closed.push(span);
  }

  /** The text without its insets, and the share of it that is clutter. Starts the next block. */
  take(): { text: string; clutter: number } {
    for (const span of this.closed) this.replaceInset(span);
    const { pieces, holders } = this;
    const text = pieces
      .join("")
      .trim()
      .replace(/\s{2,}|\u2028/g, collapse);
    const cluttered = pieces.reduce(
      (sum, { length }, i) => sum + (holders[i].cluttered ? length : 0),
      0,
    );
    this.pieces = [];
    this.holders = [];
    this.open = [];
    this.closed = [];
    return { text, clutter: Math.min(1, cluttered / text.length) };
  }

  private replaceInset({ element, from, to }: Span) {
    if (element.linked && element.name === "a") return;
    const inside = this.pieces.slice(from, to);
    if (inside.reduce((sum, { length }) => sum + length, 0) > LONGEST_INSET.characters) return;
    const links = this.holders
      .slice(from, to)
      .filter((_, index) => /\S/.test(inside[index]))
      .map(({ link }) => link);
    const isBare = links.every((link) => link && link.href[0] !== "#");
    const reading = readingOf({
      name: element.name,
      text: inside.join(""),
      before: this.around(from - 1, -1),
      after: this.around(to, 1),
      pointsWithin: links.length > 0 && links.some((link) => link?.href.includes("#")),
      bareLinks: isBare ? new Set(links).size : 0,
      calledNote: element.calledNote,
    });
    if (reading === undefined) return;
    this.pieces.fill("", from, to)[from] = reading;
  }

  /** A few characters from the piece at `start` on, in one direction. */
  private around(start: number, step: 1 | -1): string {
    let text = "";
    for (let count = 0; count < LONGEST_INSET.pieces; count++) {
      const piece = this.pieces[start + count * step];
      if (piece === undefined || text.length >= CONTEXT_CHARACTERS) break;
      if (step > 0) text += piece.slice(0, CONTEXT_CHARACTERS);
      else text = piece.slice(-CONTEXT_CHARACTERS) + text;
    }
    return text;
  }
}

/** One `<br>` ends a line and two end a paragraph. */
function collapse(space: string): string {
  const first = space.indexOf(LINE_BREAK);
  if (first < 0) return " ";
  return first === space.lastIndexOf(LINE_BREAK) ? "\n" : "\n\n";
}
