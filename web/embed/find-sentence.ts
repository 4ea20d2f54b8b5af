/** A teaser or a sidebar may repeat a sentence, so the likeliest homes of the article come first. */
const SCOPES = ["[data-gistwire-body]", "article", "main", "body"];
const NOT_THE_ARTICLE = "rt, [data-gistwire-ignore], [data-gistwire-box]";
/** Extraction changes white space and drops invisible marks, so neither takes part in a match. */
const VISIBLE = /[^\s\p{Cf}]/gu;
/** A sentence with something in its middle, such as a footnote's mark, is found by its two ends. */
const END_LENGTH = 16;

/** Where a sentence stands on this page, whatever inline markup runs through it. */
export function findSentence(sentence: string): Range | undefined {
  const wanted = visiblePart(sentence);
  for (const selector of SCOPES) {
    for (const scope of document.querySelectorAll(selector)) {
      const nodes = textNodesIn(scope);
      const texts = nodes.map(({ data }) => visiblePart(data));
      const span = spanOf(wanted, texts.join(""));
      if (!span) continue;
      const [first, start] = locate(nodes, texts, span[0]);
      const [last, end] = locate(nodes, texts, span[1] - 1);
      const range = new Range();
      range.setStart(first, start);
      range.setEnd(last, end + 1);
      return range;
    }
  }
}

function visiblePart(text: string): string {
  return text.match(VISIBLE)?.join("") ?? "";
}

function textNodesIn(scope: Element): Text[] {
  const nodes: Text[] = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const parent = node.parentElement;
    if (parent?.getClientRects().length && !parent.closest(NOT_THE_ARTICLE)) nodes.push(node);
  }
  return nodes;
}

function spanOf(wanted: string, text: string): [start: number, end: number] | undefined {
  const exact = text.indexOf(wanted);
  if (exact >= 0) return [exact, exact + wanted.length];
  const [head, tail] = [wanted.slice(0, END_LENGTH), wanted.slice(-END_LENGTH)];
  for (let start = text.indexOf(head); start >= 0; start = text.indexOf(head, start + 1)) {
    const end = text.indexOf(tail, start + wanted.length - tail.length) + tail.length;
    if (end > start + wanted.length && end < start + 2 * wanted.length) return [start, end];
  }
}

/** From an index in the joined `texts` to a node and an offset in it. */
function locate(nodes: Text[], texts: string[], index: number): [Text, number] {
  let which = 0;
  let remaining = index;
  while (remaining >= texts[which].length) remaining -= texts[which++].length;
  const masked = nodes[which].data.replace(/\p{Cf}/gu, (mark) => " ".repeat(mark.length));
  return [nodes[which], [...masked.matchAll(/\S/g)][remaining].index];
}
