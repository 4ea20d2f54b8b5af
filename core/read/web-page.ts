import { type Extracted, findArticle } from "./article.ts";
import { agreementOf, bitCount, keysOf } from "./headline.ts";
import { linkedArticle } from "./metadata.ts";
import { parsePage } from "./page.ts";

/** In characters. Less may be a standfirst, with the rest left for a script to show. */
const SHORTEST_STORY = 300;

/** A page's article. If the page shows none until a script has run, it is looked for where scripts keep it. */
export function readWebPage(html: string): Extracted {
  const page = parsePage(html);
  const shown = findArticle(page);
  if (shown.marked || (shown.text.length >= SHORTEST_STORY && isOnTopic(shown))) return shown;
  const isFuller = (text: string) => text.length > 2 * shown.text.length;
  const { articleBody, isPaywalled } = linkedArticle(page.metadata);
  if (articleBody && !(isPaywalled && shown.text)) {
    const paragraphs = articleBody.replace(/\n+/g, "<p>");
    const { text } = findArticle(parsePage(`<article-body data-gistwire-body>${paragraphs}`));
    if (isFuller(text) || (text && !isOnTopic(shown))) return { ...shown, text };
  }
  if (!page.hidesProse || (shown.text && isOnTopic(shown))) return shown;
  const revealed = findArticle(parsePage(html, undefined, { reveal: true }));
  return isFuller(revealed.text) && revealed.title && isOnTopic(revealed) ? revealed : shown;
}

/** Whether the text has a third of its title's words, if there is a title. */
function isOnTopic({ title = "", text }: Extracted): boolean {
  const keys = keysOf(title);
  return bitCount(agreementOf(text, keys)) * 3 >= keys.length;
}
