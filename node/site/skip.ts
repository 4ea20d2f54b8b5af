import type { Article } from "../../core/read/article.ts";
import { isClutter, isSentence } from "../../core/read/container.ts";
import { isHeading } from "../../core/read/elements.ts";
import { declaredTitles } from "../../core/read/metadata.ts";
import type { Block, Page } from "../../core/read/page.ts";

export type SkipReason = "no article" | "list or index" | "too short" | "symbolic link";

/** In scripts without spaces, two characters count as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|[^\s\p{sc=Han}]+/gu;

export function reasonToSkip(
  page: Page,
  article: Article,
  url: string,
  minWords: number,
): SkipReason | undefined {
  if (isIndex(page, article, url)) return "list or index";
  if (!article.text) return "no article";
  if ((article.text.match(WORD)?.length ?? 0) < minWords) return "too short";
}

/** Whether the page introduces other pages, and is not an article itself. */
function isIndex(page: Page, article: Article, url: string): boolean {
  if (article.marked) return false;
  if (page.metadata.has("article:published_time")) return false;
  if (url === "/" && !page.elements.some(({ name }) => name === "article")) return true;
  return isMostlyLinks(article) || isMostlyTeasers(page, article);
}

/** Whether nearly every paragraph starts with a link or stands next to one. */
function isMostlyLinks({ region }: Article): boolean {
  const blocks = region.filter(
    (block) => isClutter(block) || block.opener.linked || isSentence(block),
  );
  const isLink = (block?: Block) => block !== undefined && isClutter(block);
  const prose = blocks.filter((block) => !isLink(block));
  const excerpts = blocks.filter(
    (block, i) =>
      !isLink(block) && (block.opener.linked || isLink(blocks[i - 1]) || isLink(blocks[i + 1])),
  );
  return excerpts.length >= 3 && excerpts.length >= prose.length * 0.7;
}

/** Whether most of the text stands under headlines that link elsewhere, of which there are several. */
function isMostlyTeasers({ blocks, metadata }: Page, article: Article): boolean {
  const ownTitles = declaredTitles(metadata).join("\n");
  const body = new Set(article.body);
  const teasers = new Set<Block>();
  let teaser: Block | undefined;
  let characters = 0;
  for (const block of blocks) {
    const { name } = block.element;
    if (isHeading(name)) {
      if (block.opener.linked && !ownTitles.includes(block.text)) teaser = block;
      else if (teaser && name <= teaser.element.name) teaser = undefined;
    } else if (teaser && !isClutter(block)) {
      if (isSentence(block)) teasers.add(teaser);
      if (body.has(block)) characters += block.text.length;
    }
  }
  return teasers.size > 1 && characters > article.text.length * 0.75;
}
