import { isAt, OPENING, QUOTE, UPPER } from "./characters.ts";
import type { Range } from "./paragraphs.ts";

// Text that was copied from a page often runs a headline, a caption or a timestamp into the lead,
// with only a space between. The parts are made paragraphs again; nothing is cut.

/** A headline and a byline can come before the paragraph that has the lead. */
export const TOP_PARAGRAPHS = 3;
/** How much of a paragraph is searched, in characters. */
const REACH = 700;
/** Fewer characters than this may be a label, which belongs to its sentence. */
const SHORTEST_LINE = 24;

/** How far in, in characters, a headline may stand behind a section's name or a picture's credit. */
const LONGEST_LABEL = 300;

/**
 * Ends with the first character after the space that stands for the lost line break. Each kind
 * starts with its rarest character, which is what makes the search quick.
 */
const SEAM = new RegExp(
  [
    String.raw`[.:](?<=(?<!(?<!updated )at |\()\b\d\d?.)\d\d ?([ap]\.?m\.? )?(GMT|BST|UTC|[CEMP][DS]?T) (Help |UK )?[A-Z"“]`,
    String.raw`\)(?<=times local.): .`,
    String.raw`\((?<= .)(?=(AFP|AP|CNN|Reuters)\) ?(--?|—|–) ?[A-Z"“])`,
    // Before a small word, no title explains these capitals.
    String.raw`[AIMSTW](?<=[a-z]{2} (?=(The|An|In|At|As|It|Some|Many|When|After) [a-z\d]{2}).)`,
    // A letter may also grade a thing, as in "a hepatitis A outbreak has".
    String.raw`A(?<=[a-z]{2} .)(?<!(itis|vitamin|influenza|type|class|grade|category|group|plan|series) .)(?= (\d|([a-z]+ ){1,3}(in|has|have|was)\b))`,
  ].join("|"),
  "g",
);

export function withRunOnsApart(text: string, paragraphs: Range[], title: string | null): Range[] {
  const top = paragraphs.slice(0, TOP_PARAGRAPHS).flatMap((paragraph) => {
    const parts: Range[] = [];
    let { start } = paragraph;
    for (;;) {
      const head = text.slice(start, Math.min(paragraph.end, paragraph.start + REACH));
      const length = lengthOfHeadline(head, title) ?? lengthOfLine(head);
      if (length === undefined || start + length + 1 >= paragraph.end) break;
      parts.push({ start, end: start + length });
      start += length + 1;
    }
    return parts.length > 0 ? [...parts, { start, end: paragraph.end }] : paragraph;
  });
  return top.length > Math.min(paragraphs.length, TOP_PARAGRAPHS)
    ? top.concat(paragraphs.slice(TOP_PARAGRAPHS))
    : paragraphs;
}

/** Up to the end of the headline, and of any label or credit before it. */
function lengthOfHeadline(head: string, title: string | null): number | undefined {
  const start = title && title.length >= SHORTEST_LINE ? head.indexOf(`${title} `) : -1;
  if (!title || start < 0 || start > LONGEST_LABEL) return undefined;
  const end = start + title.length;
  // A sentence may hold its headline's words: "Officials deny that Oxley will close Main Street".
  const isApart = start === 0 || !/(^| )[a-z]+[ ,:]+\W?$/.test(head.slice(0, start));
  return isApart && isAt(head, end + 1, UPPER | QUOTE | OPENING) ? end : undefined;
}

function lengthOfLine(head: string): number | undefined {
  SEAM.lastIndex = SHORTEST_LINE / 2;
  for (let seam = SEAM.exec(head); seam; seam = SEAM.exec(head)) {
    const length = seam.index + seam[0].length - 2;
    if (length >= SHORTEST_LINE && head[length - 1] !== " ") return length;
  }
  return undefined;
}
