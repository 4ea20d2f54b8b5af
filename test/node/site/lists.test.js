import { expect, test } from "vitest";
import { listPages, updateSite } from "../../../node/site/site.ts";
import { folderWith } from "../../support/folders.js";
import { HEADLINE, PARAGRAPHS, paragraphsHtml } from "../../support/news-page.js";

const OPTIONS = { request: {}, headings: {}, minWords: 20, box: true, dryRun: true };
const WALL = "https://courier.example/news/wall/";
const EXCERPT = `<p>${PARAGRAPHS.slice(0, 2).join(" ").slice(0, -12)}…</p>`;

const page = (title, main) =>
  `<!doctype html><title>${title} | The Courier</title><main><h1>${title}</h1>${main}</main>`;
const article = (title) => page(title, `<a href="../tags/harbour/">Harbour</a>${paragraphsHtml()}`);

async function skipped(files) {
  const reports = await updateSite(await listPages(folderWith(files)), OPTIONS);
  return Object.fromEntries(reports.map(({ url, skipped }) => [url, skipped ?? null]));
}

test.each([
  ["one linked excerpt", `<h2><a href="${WALL}">${HEADLINE}</a></h2>${EXCERPT}`],
  [
    "a plain heading and Read more",
    `<h2>${HEADLINE}</h2>${EXCERPT}<a href="${WALL}">Read more</a>`,
  ],
  [
    "an empty overlay link",
    `<article><h2>${HEADLINE}</h2>${EXCERPT}<a href="${WALL}"></a></article>`,
  ],
  ["a title that is no heading", `<div><a href="${WALL}">${HEADLINE}</a></div>${EXCERPT}`],
  ["no title", `${EXCERPT}<a href="../../wall/index.html">More</a>`],
  ["the whole article", `<h2><a href="${WALL}">${HEADLINE}</a></h2>${paragraphsHtml()}`],
])("a tag page with %s is a list, and the article that links back is not", async (_, items) => {
  const files = {
    "wall/index.html": article(HEADLINE),
    "tags/harbour/index.html": page("Harbour", items),
  };
  expect(await skipped(files)).toEqual({ "/wall/": null, "/tags/harbour/": "list or index" });
});

test("a follow-up that repeats some of the article that it links to is an article", async () => {
  const news = `<p>Divers began to survey the harbour floor on Monday, three weeks earlier than planned.
    They found the wreck of a barge where the first steel piles were meant to go, and lifting it
    could delay the work until June. The council will decide on Friday who pays for that.</p>`;
  const followUp = page("Wreck found", `${news}<a href="${WALL}">${HEADLINE}</a>${EXCERPT}`);
  const files = { "wall/index.html": article(HEADLINE), "wreck/index.html": followUp };
  expect(await skipped(files)).toEqual({ "/wall/": null, "/wreck/": null });
});
