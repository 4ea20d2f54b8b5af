import type { Box } from "./boxes.ts";
import { isHeading } from "./elements.ts";
import { couldNameSite, MOST_CANDIDATES } from "./headline.ts";
import type { Block, Element, Page } from "./page.ts";

/** Where a page's own story stands. Its home is the innermost element with the headline and prose. */
export interface Story {
  headline: Block;
  /** How many words of the headline can be looked for. */
  keys: number;
  /** The elements around the headline. */
  around: Set<Element | undefined>;
  /** What its home holds. */
  own: Box;
  inHome: Set<Element | undefined>;
  /** Empty when the headline is in no `<article>`. */
  inArticle: Set<Element | undefined>;
  /** The same for the innermost `<article>` or `<main>`. */
  inUnit: Set<Element | undefined>;
}

/** A site's name may be its title and an `<h1>` too, but it is short and stands outside the story. */
export function storyHeadline({ blocks }: Page, named: Block[]): Block | undefined {
  const isInStory = ({ element }: Block) => ancestry(element).some(isUnit);
  const isFirstLevel = ({ element }: Block) => element.name === "h1";
  const headings = named
    .filter(({ element }) => isHeading(element.name))
    .slice(0, MOST_CANDIDATES)
    .filter((block) => !couldNameSite(block.text) || isInStory(block));
  const unnamed = blocks.filter((block) => isFirstLevel(block) && !block.opener.linked);
  return (
    headings.find(isFirstLevel) ??
    headings.find(({ opener }) => !opener.linked) ??
    unnamed.slice(0, MOST_CANDIDATES).find(isInStory)
  );
}

export function storyOf(
  page: Page,
  headline: Block,
  keys: number,
  boxes: Map<Element, Box>,
): Story | undefined {
  const around = ancestry(headline.element);
  const home = around.find((element) => boxes.get(element)?.prose);
  const own = home && boxes.get(home);
  if (!own) return;
  const article = around.find(({ name }) => name === "article");
  const [inHome, inArticle, inUnit] = [home, article, around.find(isUnit)].map((root) =>
    within(page, root),
  );
  return { keys, around: new Set(around), headline, own, inHome, inArticle, inUnit };
}

function isUnit({ name }: Element): boolean {
  return name === "article" || name === "main";
}

function within({ elements }: Page, root?: Element): Set<Element | undefined> {
  const inside = new Set<Element | undefined>(root && [root]);
  for (let index = (root?.index ?? Infinity) + 1; inside.has(elements[index]?.parent); index++) {
    inside.add(elements[index]);
  }
  return inside;
}

function ancestry(element: Element): Element[] {
  const elements = [];
  for (let it: Element | undefined = element; it; it = it.parent) elements.push(it);
  return elements;
}
