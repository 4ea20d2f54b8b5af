/** A teaser or a sidebar may repeat a sentence, so the likeliest homes of the article come first. */
const SCOPES = ["[data-gistwire-body]", "article", "main", "body"];
const NOT_THE_ARTICLE =
  "script, style, rt, del, gistwire-summary, [data-gistwire-ignore], [data-gistwire-box]";
/** What may stand inside a sentence without being part of it, such as a footnote's mark. */
export const ASIDE = "sup, sup *, button, button *, [aria-hidden], [aria-hidden] *";
/** Text nodes in a row: enough for a hover card, and too few to join two parts of a page. */
const MOST_SKIPPED = 30;
/** Extraction changes white space and drops invisible marks, so neither takes part in a match. */
const INVISIBLE = /[\s\p{Cf}]/gu;

/** A text node, and its characters that count. */
type Piece = [node: Text, text: string];
/** A text node, and an index among its characters that count. */
type Position = [node: Text, index: number];

/**
 * Where a sentence stands on this page, whatever inline markup runs through it. Every character
 * must be there. Between them may stand what is hidden, and the elements that `aside` selects.
 */
export function findSentence(sentence: string, aside = ASIDE): Range | undefined {
  const wanted = sentence.replace(INVISIBLE, "");
  const canSkip = (node: Text) => !isShown(node) || !!node.parentElement?.matches(aside);
  let hidden: Range | undefined;
  for (const scope of SCOPES.flatMap((selector) => [...document.querySelectorAll(selector)])) {
    for (const range of matches(wanted, piecesOf(scope), canSkip)) {
      if (isShown(range.startContainer)) return range;
      hidden ??= range;
    }
  }
  return hidden;
}

export function isShown(node: Node): boolean {
  return !!node.parentElement?.getClientRects().length;
}

function piecesOf(scope: Element): Piece[] {
  const pieces: Piece[] = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const text = node.data.replace(INVISIBLE, "");
    if (text && !node.parentElement?.closest(NOT_THE_ARTICLE)) pieces.push([node, text]);
  }
  return pieces;
}

function* matches(wanted: string, pieces: Piece[], canSkip: (node: Text) => boolean) {
  /** Where `rest` ends, if the pieces from `next` on continue with it. */
  function endOf(rest: string, next: number): Position | undefined {
    for (let skipped = 0; next < pieces.length && skipped < MOST_SKIPPED; next++) {
      const [node, text] = pieces[next];
      if (text.startsWith(rest)) return [node, rest.length];
      if (rest.startsWith(text)) return endOf(rest.slice(text.length), next + 1);
      if (!canSkip(node)) return;
      skipped++;
    }
  }

  for (const [index, [node, text]] of pieces.entries()) {
    for (let start = 0; start < text.length; start++) {
      const end: Position | false | undefined = text.startsWith(wanted, start)
        ? [node, start + wanted.length]
        : wanted.startsWith(text.slice(start)) &&
          endOf(wanted.slice(text.length - start), index + 1);
      if (!end) continue;
      const range = new Range();
      range.setStart(node, offsetIn(node, start));
      range.setEnd(end[0], offsetIn(end[0], end[1] - 1) + 1);
      yield range;
    }
  }
}

/** From an index among a node's characters that count to one among all of them. */
function offsetIn({ data }: Text, index: number): number {
  const masked = data.replace(INVISIBLE, (mark) => " ".repeat(mark.length));
  return [...masked.matchAll(/\S/g)][index].index;
}
