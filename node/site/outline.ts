import { hash } from "../../core/brief/hash.ts";
import type { Article } from "../../core/read/article.ts";
import { isHeading } from "../../core/read/elements.ts";
import { declaredTitles } from "../../core/read/metadata.ts";
import type { Block, Page } from "../../core/read/page.ts";
import { slugOf } from "./links.ts";

/** As much of a page as comparing it with others needs. One is kept for every page of a site. */
export interface Outline {
  /** The hash of its own slug, and those of its links. */
  slug: number;
  links: Uint32Array;
  /** The letters of what it calls itself, and of its other headings and links among the prose. */
  titles: string;
  labels: string[];
  /** For each sentence, the hash of its first letters and its length. */
  openings: Uint32Array;
  lengths: Uint32Array;
}

/** An excerpt may stop in mid-sentence and have other quotation marks, so only these are compared. */
const OPENING_LETTERS = 32;
const FEWEST_LETTERS = 12;
const LONGEST_LABEL = 200;
/** What is shorter, and no heading, is more likely a tag's name than a headline. */
const SHORTEST_PLAIN_LABEL = 28;

export function outlineOf(page: Page, article: Article, url: string, addresses: string[]): Outline {
  const sentences = article.body
    .filter(({ element }) => !isHeading(element.name))
    .flatMap(({ text }) => text.split(/[.!?…。！？:]/))
    .map((text) => ({ letters: lettersOf(text.slice(0, 2 * OPENING_LETTERS)), text }))
    .filter(({ letters }) => letters.length >= FEWEST_LETTERS);
  const declared = declaredTitles(page.metadata).map(lettersOf).join(" ");
  return {
    slug: hash(slugOf(url)),
    links: new Uint32Array(addresses.map((address) => hash(slugOf(address)))),
    titles: `${declared} ${lettersOf(article.title ?? "")}`,
    labels: labelsOf(page.blocks, article.body, declared),
    openings: new Uint32Array(sentences.map((it) => hash(it.letters.slice(0, OPENING_LETTERS)))),
    lengths: new Uint32Array(sentences.map(({ text }) => text.length)),
  };
}

/** The short blocks from the page's own headline to the end of its prose. */
function labelsOf(blocks: Block[], body: Block[], ownTitles: string): string[] {
  const labels: string[] = [];
  for (const { text, start, element } of blocks) {
    if (start >= (body.at(-1)?.start ?? 0)) break;
    const label = text.length <= LONGEST_LABEL && lettersOf(text);
    if (!label) continue;
    if (ownTitles.includes(label)) {
      if (start < body[0].start) labels.length = 0;
    } else if (isHeading(element.name) || text.length >= SHORTEST_PLAIN_LABEL) labels.push(label);
  }
  return labels;
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "");
}
