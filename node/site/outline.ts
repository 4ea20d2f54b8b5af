import { hash } from "../../core/brief/hash.ts";
import type { Article } from "../../core/read/article.ts";
import { isClutter, isSentence } from "../../core/read/container.ts";
import { isHeading } from "../../core/read/elements.ts";
import { declaredTitles } from "../../core/read/metadata.ts";
import type { Block, Page } from "../../core/read/page.ts";
import { ALPHANUMERIC, characterAt, FOLDED, UNSPACED } from "../../core/text/characters.ts";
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
const SHORTEST_SENTENCE = 16;
/** Between a headline and its text there may be a date, a byline and tags. */
const MOST_BLOCKS_ABOVE = 12;
/** What is shorter, and no heading, is more likely a tag's name than a headline. */
const SHORTEST_PLAIN_LABEL = 28;

export function outlineOf(page: Page, article: Article, url: string, addresses: string[]): Outline {
  const sentences = article.body
    .filter(({ element }) => !isHeading(element.name))
    .flatMap(({ text }) => text.split(/[.!?…。！？:]/))
    .filter(({ length }) => length >= SHORTEST_SENTENCE);
  const declared = declaredTitles(page.metadata).map(lettersOf).join(" ");
  return {
    slug: hash(slugOf(url)),
    links: new Uint32Array(addresses.map((address) => hash(slugOf(address)))),
    titles: `${declared} ${lettersOf(article.title ?? "")}`,
    labels: labelsOf(page.blocks, article.body, declared),
    openings: new Uint32Array(sentences.map(openingOf)),
    lengths: new Uint32Array(sentences.map(({ length }) => length)),
  };
}

function openingOf(sentence: string): number {
  let opening = 0;
  for (let at = 0, letters = 0; at < sentence.length && letters < OPENING_LETTERS; at++) {
    const character = characterAt(sentence, at);
    if (!(character & (ALPHANUMERIC | UNSPACED))) continue;
    opening = (Math.imul(opening, 31) + (character & FOLDED)) | 0;
    letters++;
  }
  return opening;
}

/** The headings and short blocks from the end of a page's prose back to its own headline. */
function labelsOf(blocks: Block[], body: Block[], ownTitles: string): string[] {
  const first = blocks.indexOf(body[0]);
  const among = blocks.slice(
    Math.max(0, first - MOST_BLOCKS_ABOVE),
    blocks.indexOf(body[body.length - 1]),
  );
  const labels: string[] = [];
  for (const block of among.reverse()) {
    const label = mayBeHeadline(block) && lettersOf(block.text);
    if (!label) continue;
    if (!ownTitles.includes(label)) labels.push(label);
    else if (block.start < body[0].start) break;
  }
  return labels;
}

function mayBeHeadline(block: Block): boolean {
  if (isHeading(block.element.name)) return true;
  return block.text.length >= SHORTEST_PLAIN_LABEL && (isClutter(block) || !isSentence(block));
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "");
}
