import { readFileSync } from "node:fs";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../../core/read/decode.ts";
import { listPages, updateSite } from "../../../node/site/site.ts";
import { folderWith } from "../../support/folders.js";
import { FALSE_CLAIMS, newsPage, PARAGRAPHS, paragraphsHtml } from "../../support/news-page.js";

const BOX = /<aside class="gistwire".*?<\/aside>/;
const DEFAULTS = { request: {}, headings: {}, minWords: 120, box: true };

async function process(page, options, url = "/wall/") {
  const pages = await listPages(folderWith({ [`${url}index.html`]: page }));
  const [report] = await updateSite(pages, { ...DEFAULTS, ...options });
  return { ...report, bytes: readFileSync(report.path) };
}
const rewritten = async (page, options) => (await process(page, options)).bytes.toString();
const select = (html, selector) => [...parseHTML(html).document.querySelectorAll(selector)];
const tidy = ({ textContent }) => textContent.replace(/\s+/g, " ");
const undated = (main) => `<!doctype html><title>The Courier</title><body><main>${main}</main>`;

test("writes three linked sentences before the first paragraph", async () => {
  const html = await rewritten(newsPage());
  expect(html.replace(BOX, "[box]")).toBe(newsPage({ body: `[box]${paragraphsHtml()}` }));
  const links = select(html, ".gistwire li a");
  expect(links).toHaveLength(3);
  for (const link of links) {
    expect(PARAGRAPHS.join()).toContain(tidy(link));
    expect(decodeURIComponent(link.getAttribute("href"))).toBe(`#:~:text=${tidy(link)}`);
  }
});

test("a list's items share one point with their label", async () => {
  const page = newsPage({ body: paragraphsHtml() + FALSE_CLAIMS.html });
  const html = await rewritten(page, { request: { length: { ratio: 1 } } });
  expect(select(html, ".gistwire li").map(tidy)).toContain(FALSE_CLAIMS.point);
});

test.each([
  ["UTF-8 with a BOM and CRLF", (html) => Buffer.from(`\uFEFF${html.replaceAll("\n", "\r\n")}`)],
  ["UTF-16LE", (html) => Buffer.from(`\uFEFF${html}`, "utf16le")],
  ["UTF-16BE", (html) => Buffer.from(`\uFEFF${html}`, "utf16le").swap16()],
  ["Windows-1252", windows1252fromString],
  ["GB18030", (html) => createMultibyteEncoder("gb18030")(`<meta charset=gbk><!--港口-->${html}`)],
])("keeps every other byte of a page in %s", async (_, encode) => {
  const original = Buffer.from(encode(newsPage()));
  const options = { headings: { en: "Résumé 要点" } };
  const { bytes } = await process(original, options);
  expect(select(await decodeText(bytes), ".gistwire h2").map(tidy)).toEqual(["Résumé 要点"]);
  expect((await process(bytes, options)).bytes).toEqual(bytes);
  expect((await process(bytes, { box: false })).bytes).toEqual(original);
});

test("after an edit, replaces the box and the description, or removes the box", async () => {
  const options = { description: true, request: { method: "lead" } };
  const first = await rewritten(newsPage(), options);
  const edit = (html) => html.replace("<p>The council", "<p>The new council");
  expect(await rewritten(edit(first), options)).toBe(await rewritten(edit(newsPage()), options));
  expect(await rewritten(first, { minWords: 1000 })).not.toMatch(BOX);
});

test("markup in an article stays text", async () => {
  const hostile = 'The sign said "&lt;/aside&gt;&lt;img src=x onerror=alert(1)&gt;" in red.';
  const body = paragraphsHtml([hostile, ...PARAGRAPHS]);
  const html = await rewritten(newsPage({ body }), {
    description: true,
    request: { method: "lead" },
  });
  expect(select(html, "[onerror]")).toEqual([]);
  expect(select(html, ".gistwire a").map(tidy)[0]).toContain("</aside><img src=x");
  expect(select(html, "meta[data-gistwire]")[0].getAttribute("content")).toContain("in red.");
});

test("does not take a box in a script or comment for its own", async () => {
  const after = "<!-- <aside data-gistwire-box>Mine.</aside> -->";
  expect(await rewritten(newsPage({ after }))).toContain(after);
});

test.each([
  ["", [expect.stringMatching(/\.$/)]],
  ['<meta name="description" content="">', [expect.stringMatching(/\.$/)]],
  ['<meta content="Mine" name="Description">', ["Mine"]],
])("fills in only a missing description: %j", async (head, contents) => {
  const html = await rewritten(newsPage({ head }), { description: true });
  const tags = select(html, 'head > meta[name="description" i]');
  expect(tags.map((tag) => tag.getAttribute("content"))).toEqual(contents);
});

test("writes a teaser of at most 160 characters, into empty sharing tags too", async () => {
  const lead = `${PARAGRAPHS[0].slice(0, -1)}, after a long and bitter debate about its cost that ran late into the night and split the town's two parties.`;
  const head = `<meta property="og:description" content=" " data-theme="a&quot;b">
    <meta name="twitter:description">`;
  const page = newsPage({ head, body: paragraphsHtml([lead, ...PARAGRAPHS.slice(1)]) });
  const html = await rewritten(page, { description: true });
  const contents = select(html, "meta[data-gistwire]").map((tag) => tag.getAttribute("content"));
  expect(contents).toEqual(Array(3).fill(expect.stringMatching(/^.{40,160}$/)));
  expect(html).toContain('data-theme="a&quot;b"');
  expect(await rewritten(html, { description: true })).toBe(html);
});

test.each([
  ["a quotation", `<blockquote><p><b>It</b> will stand.</p></blockquote>${paragraphsHtml()}`],
  ["bare text", `<b>Port Ansel</b> ${PARAGRAPHS.join("<br><br>")}`],
])("stays outside %s that opens the article", async (_, body) => {
  const html = await rewritten(newsPage({ body }));
  expect(html.replace(BOX, "[box]")).toBe(newsPage({ body: `[box]${body}` }));
});

test("links by path on a page with a <base>", async () => {
  expect(await rewritten(newsPage({ head: '<base href="/">' }))).toContain('href="/wall/#:~:text=');
});

test("heads the box in the page's language", async () => {
  const heading = async (headings) =>
    select(await rewritten(newsPage(), { request: { language: "fr" }, headings }), "h2").map(tidy);
  expect(await heading({ en: "In short" })).toEqual(["Points clés"]);
  expect(await heading({ "*": "TL;DR" })).toEqual(["TL;DR"]);
  expect(await heading({ "*": "TL;DR", fr: "En bref" })).toEqual(["En bref"]);
});

describe("guesses", () => {
  const each = (write) => PARAGRAPHS.map(write).join("");
  const post = (n) =>
    `<article><header><h2><a href="/${n}">Story ${n}</a></h2></header>${paragraphsHtml()}</article>`;
  const excerpts = each((text, n) => `<h2><a href="/${n}">Story ${n}</a></h2><p>${text}</p>`);

  test.each([
    ["list or index", undated(excerpts)],
    ["list or index", undated(post(1) + post(2))],
    ["list or index", undated(each((text, n) => `<li><a href="/${n}">Story</a>: ${text}`))],
    ["list or index", undated(each((text, n) => `<p>${text}</p><a href="/${n}">Read more</a>`))],
    ["list or index", undated(each((text, n) => `<div><p>${text}</p><a href="/${n}"></a></div>`))],
    [
      undefined,
      undated(each((text, n) => `<p>${text}</p><a href="https://shop.example/${n}">Buy</a>`)),
    ],
    [undefined, undated(each((text, n) => `<p>${text}</p><a href="/${n}.jpg"><img></a>`))],
    ["too short", newsPage({ body: paragraphsHtml(PARAGRAPHS.slice(0, 2)) })],
    ["no article", newsPage().replace("<body", "<body data-gistwire-ignore")],
    [undefined, undated(`<h1>Wall</h1>${paragraphsHtml()}<aside>${excerpts}</aside>`)],
    [undefined, undated(`<div data-gistwire-body>${excerpts}</div>`)],
  ])("skips as %s (%#)", async (reason, html) => {
    const { skipped, bytes } = await process(html);
    expect(skipped).toBe(reason);
    expect(BOX.test(bytes.toString())).toBe(reason === undefined);
  });

  test("skips a home page", async () => {
    expect((await process(undated(paragraphsHtml()), {}, "/")).skipped).toBe("list or index");
  });

  test("a placeholder takes the box, even of a short article", async () => {
    const body = paragraphsHtml(PARAGRAPHS.slice(0, 3));
    const html = await rewritten(
      newsPage({ body, after: "<div data-gistwire-placeholder></div>" }),
    );
    expect(html.replace(BOX, "[box]")).toContain("<div data-gistwire-placeholder>[box]</div>");
    expect(await rewritten(html)).toBe(html);
  });
});
