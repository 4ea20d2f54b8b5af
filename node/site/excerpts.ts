// Tells a list from an article by the rest of the site: a list's text stands on the pages that it
// links to. So does an article's, when it links to a tag page that prints it whole, and the work
// here is to tell which of the two is quoting the other.
import type { Outline } from "./outline.ts";

/** Less than all, since a list may have an introduction of its own. */
const QUOTED_SHARE = 0.6;
/** A sentence on more pages than this is part of the template. */
const MOST_COPIES = 100;

/** The pages that are mostly made of the text of others. */
export function findLists(outlines: Outline[]): Set<Outline> {
  const pagesWith = new Map<number, Outline[]>();
  for (const outline of outlines) {
    for (const opening of outline.openings) {
      const pages = pagesWith.get(opening);
      if (!pages) pagesWith.set(opening, [outline]);
      else if (pages.at(-1) !== outline) pages.push(outline);
    }
  }
  return new Set(outlines.filter((outline) => quotedShare(outline, pagesWith) > QUOTED_SHARE));
}

function quotedShare(page: Outline, pagesWith: Map<number, Outline[]>): number {
  // For each other page, the sentences that it has too.
  const shared = new Map<Outline, number[]>();
  for (const [sentence, opening] of page.openings.entries()) {
    const others = pagesWith.get(opening) ?? [];
    if (others.length > MOST_COPIES) continue;
    for (const other of others) {
      if (other !== page) shared.get(other)?.push(sentence) ?? shared.set(other, [sentence]);
    }
  }
  const quoted = new Set(
    [...shared].flatMap(([other, sentences]) =>
      quotes(page, other, sentences.length) ? sentences : [],
    ),
  );
  const lengthOf = (lengths: Uint32Array) => lengths.reduce((sum, length) => sum + length, 0);
  return lengthOf(page.lengths.filter((_, it) => quoted.has(it))) / lengthOf(page.lengths);
}

/** The page that shows the other's title is quoting it. When neither does, the shorter one is. */
function quotes(page: Outline, other: Outline, sharedSentences: number): boolean {
  if (!page.links.includes(other.slug)) return false;
  const lead = titleShown(page, other) - titleShown(other, page);
  return lead === 0 ? other.openings.length > 2 * sharedSentences : lead > 0;
}

/** How many letters of the other page's title a page shows among its prose. */
function titleShown({ labels }: Outline, { titles }: Outline): number {
  const lengths = labels.filter((label) => titles.includes(label)).map(({ length }) => length);
  return lengths.reduce((longest, length) => Math.max(longest, length), 0);
}
