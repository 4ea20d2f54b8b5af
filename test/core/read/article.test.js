import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDocument } from "../../../core/read/document.ts";
import { GistwireError } from "../../../core/request/errors.ts";
import { HEADLINE, newsPage, PARAGRAPHS, paragraphsHtml } from "../../support/news-page.js";

const ARTICLE = PARAGRAPHS.join("\n\n");
const textOf = (html) => readDocument({ html }).text;
const failure = (code) => expect.objectContaining({ code, field: "html" });

describe("a whole page", () => {
  test("gives its article, headline, date and language", () => {
    expect(readDocument({ html: newsPage() })).toMatchObject({
      text: ARTICLE,
      title: HEADLINE,
      date: "2027-01-12T09:30:00Z",
      time: Date.UTC(2027, 0, 12, 9, 30),
      declaredLanguage: "en",
      extracted: true,
    });
  });

  test("yields to the caller's title and date", () => {
    const given = { title: "Mine", date: "3 May 2026" };
    expect(readDocument({ html: newsPage(), ...given })).toMatchObject(given);
  });

  test("takes a date from JSON-LD, and none that is ambiguous", () => {
    const dateOf = (head) => readDocument({ html: head + paragraphsHtml() }).date;
    const script = '<script type="application/ld+json">{"datePublished": "2027-02-03"}</script>';
    expect(dateOf(script)).toBe("2027-02-03");
    expect(dateOf('<meta name="date" content="02/03/2027">')).toBeNull();
  });

  test("keeps a short article before a long thread of comments", () => {
    const comments = "<p>I have lived here for forty years and nobody asked me about it.</p>";
    const after = `<section id="comments">${comments.repeat(60)}</section>`;
    const body = paragraphsHtml(PARAGRAPHS.slice(0, 2));
    expect(textOf(newsPage({ body, after }))).toBe(PARAGRAPHS.slice(0, 2).join("\n\n"));
  });

  test("finds an article in wrappers that are named like furniture", () => {
    const html = `<body><div class="content-sidebar-wrap"><form>${paragraphsHtml()}</form></div>`;
    expect(textOf(html)).toBe(ARTICLE);
  });

  test("keeps a first paragraph that stands outside the rest", () => {
    const rest = `<div>${paragraphsHtml(PARAGRAPHS.slice(1))}</div>`;
    expect(textOf(newsPage({ body: `<p>${PARAGRAPHS[0]}</p>${rest}` }))).toBe(ARTICLE);
  });

  test.each([
    "<p data-gistwire-ignore>The owner left this out.</p>",
    "<div data-gistwire-box><p>This is an earlier summary.</p></div>",
    "<gistwire-summary><p>This is an earlier summary.</p></gistwire-summary>",
    "<p hidden>Nobody sees this.</p>",
    '<p><span class="photoCredit">Photograph by the harbour office.</span></p>',
    "<pre><code>print('Not prose.')</code></pre>",
  ])("leaves out %s", (extra) => {
    const body = paragraphsHtml().replace("\n", extra);
    expect(textOf(newsPage({ body }))).toBe(ARTICLE);
  });

  test("takes only what data-gistwire-body marks", () => {
    const after = `<aside data-gistwire-body>One.</aside> Not this. <span data-gistwire-body>Two<b data-gistwire-ignore>!</b>.</span>`;
    expect(textOf(newsPage({ after }))).toBe("One.\n\nTwo.");
  });
});

test.each([
  ["<p>One sentence.</p>", "One sentence."],
  ['<img src="a.jpg"> No full stop', "No full stop"],
  ["<p>Fish &amp; <b>chi</b>ps\r\n  cost\n<i> more</i>.</p>", "Fish & chips cost more."],
  ["One line.<br>Another.<br> <br>A paragraph.", "One line.\nAnother.\n\nA paragraph."],
  [`<p>Short</p><blockquote>${PARAGRAPHS[1]}</blockquote>`, `Short\n\n> ${PARAGRAPHS[1]}`],
  ["<p>港口重\r\n  新开放。</p>", "港口重\n新开放。"],
  ["<h1>Headline</h1><p>港口今天重新开放。</p>", "港口今天重新开放。"],
])("keeps all the prose of the fragment %j", (html, text) => {
  expect(textOf(html)).toBe(text);
});

test.each([
  "",
  "<script>start()</script>",
  "<html><body><div id=app>Loading…</div></body></html>",
  newsPage({ body: "" }),
])("finds no article in %#", (html) => {
  expect(() => textOf(html)).toThrow(failure("no-article"));
});

test("refuses markup past the limits", () => {
  expect(textOf(`${"<div>".repeat(512)}Deep.`)).toBe("Deep.");
  expect(() => textOf("<div>".repeat(513))).toThrow(failure("too-deeply-nested"));
  expect(() => textOf(`<svg>${"<g>".repeat(513)}`)).toThrow(failure("too-deeply-nested"));
  expect(() => textOf("<p>a".repeat(200_001))).toThrow(failure("too-large"));
});

test("arbitrary markup gives tidy text or a known error", () => {
  const pieces =
    `<p> </p> <div> </div> <a/href=x> </a> <br> </br> <h1> <li> <table> <td> <svg> <form>
    <script> </script> <title> <!-- --> <pre> <code> <aside> <body> <span/data-gistwire-body> &amp;
    &#xD800; &nbsp; < > " / \`\`\` * [ ]( ) --- Words. 字。`.split(/\s+/);
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces, " ", "\n"), weight: 5 },
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const markup = fc.array(piece, { maxLength: 60, size: "max" }).map((list) => list.join(""));
  const tidy = fc.property(fc.constantFrom("html", "markdown"), markup, (format, content) => {
    try {
      expect(readDocument({ [format]: content }).text).not.toMatch(/^\s|\s$|\n{3}| {2}| \n|\n |\r/);
    } catch (error) {
      if (!(error instanceof GistwireError)) throw error;
      expect(error.code).toBe("no-article");
    }
  });
  fc.assert(tidy, { seed: 1, numRuns: 2000 });
});
