import { isClutter, isSentence } from "./container.ts";
import { isHeading } from "./elements.ts";
import { declaredTitles, type Metadata, titlesWithoutSite } from "./metadata.ts";
import type { Block, Page } from "./page.ts";

/** A word's first five letters, or two characters of a script without spaces. */
const KEY =
  /[\p{sc=Han}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}]{2}|(?<![\p{L}\p{M}])[\p{L}\p{M}]{4,5}/gu;
/** So that a set of them fits the bits of a number. */
const MOST_KEYS = 30;
const LONGEST_HEADLINE = 300;
/** Of headings that could be the headline, so that a page of thousands is no slower. */
export const MOST_CANDIDATES = 10;

/** The beginnings of a headline's longer words, by which other text is seen to agree with it. */
export function keysOf(headline: string): string[] {
  const keys = headline.slice(0, LONGEST_HEADLINE).toLowerCase().match(KEY);
  return [...new Set(keys)].slice(0, MOST_KEYS);
}

/** The blocks that say what the page's own titles say, if not in quite the same words. */
export function namedHeadlines({ blocks, metadata }: Page): Block[] {
  const titles = titlesWithoutSite(metadata);
  const keyLists = titles.map(keysOf);
  const whole = declaredTitles(metadata);
  const isRepeated = (text: string) =>
    titles.includes(text) ||
    whole.some((title, i) => text.length * 2 > titles[i].length && title.startsWith(text));
  return blocks.filter(({ text, element, opener }) => {
    if (text.length > LONGEST_HEADLINE || opener.link?.href === "/") return false;
    if (isRepeated(text)) return true;
    return (
      element.name === "h1" &&
      keyLists.some((keys) => bitCount(agreementOf(text, keys)) * 2 > keys.length)
    );
  });
}

/** A bit for each of the keys that the text has. A short word must start one of the text's. */
export function agreementOf(text: string, keys: string[]): number {
  const lowered = text.toLowerCase();
  const has = (key: string) => {
    let at = lowered.indexOf(key);
    while (at > 0 && key.length === 4 && /\p{Ll}/u.test(lowered[at - 1]))
      at = lowered.indexOf(key, at + 1);
    return at >= 0;
  };
  return keys.reduce((bits, key, index) => (has(key) ? bits | (1 << index) : bits), 0);
}

export function bitCount(bits: number): number {
  return bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1));
}

/** Of the blocks before the prose, the one that the page's title repeats, or else the last `<h1>`. */
export function findHeadline(page: Page, region: Block[], named: Block[]): Block | undefined {
  const firstSentence = region.find((block) => isSentence(block) && !isClutter(block));
  const isBefore = ({ start }: Block) => !firstSentence || start < firstSentence.start;
  const repeated = named.filter(isBefore);
  const isFirstLevel = ({ element }: Block) => element.name === "h1";
  const nearest = page.blocks
    .filter((block) => isFirstLevel(block) && isBefore(block) && !block.opener.linked)
    .slice(-MOST_CANDIDATES)
    .findLast((block) => !namesSite(block, page.metadata));
  const titled = repeated.findLast(isFirstLevel);
  // A title may be no more than the name of the site, which then comes first.
  if (titled)
    return nearest && isLonger(nearest, titled) && nearest.start > titled.start ? nearest : titled;
  return (
    repeated.findLast(({ element }) => isHeading(element.name)) ??
    repeated.at(-1) ??
    nearest ??
    region.slice(0, 3).find(isFirstLevel)
  );
}

/** Whether it is as short as a site's name: four words, not all of them long. */
export function couldNameSite(text: string): boolean {
  return text.split(" ").length <= 4 && keysOf(text).length <= 3;
}

function isLonger(headline: Block, name: Block): boolean {
  return couldNameSite(name.text) && headline.text.length > name.text.length;
}

/** Whether the block is the part of a title that names the site. */
function namesSite({ text }: Block, metadata: Metadata): boolean {
  const [own = ""] = titlesWithoutSite(metadata);
  if (!own || own.includes(text)) return false;
  return text === metadata.get("og:site_name") || !!metadata.get("<title>")?.trim().endsWith(text);
}
