import { describe, expect, test } from "vitest";
import { readDocument } from "../../../core/read/document.ts";
import { HEADLINE, PARAGRAPHS, paragraphsHtml } from "../../support/news-page.js";

const TITLE = `<title>${HEADLINE} - The Courier</title>`;
const H1 = `<h1>${HEADLINE}</h1>`;
const LEAD = paragraphsHtml(PARAGRAPHS.slice(0, 1));
const read = (body, head = TITLE) =>
  readDocument({ html: `<html>${head}<body>${body}</body></html>` });

const SPORT = [
  "Quillon United have sacked their manager after seven straight defeats left the club last.",
  "The board met late on Sunday, hours after supporters stayed behind to protest at the loss.",
  "An assistant coach will take charge of the team for the cup tie on Saturday afternoon.",
];
const CONSENT = paragraphsHtml([
  "We and our partners use cookies to store information on your device and to measure audiences.",
  "You can change your mind at any time by opening the settings at the foot of any page.",
]);
const OFFER = paragraphsHtml([
  "Subscribe today for unlimited access to every story on our website and in our app.",
  "Your first month is free, and you can cancel online at any time without giving a reason.",
]);
const GERMAN_OFFER = paragraphsHtml([
  "Lesen Sie alle Artikel auf der Website und in der App, vier Wochen lang kostenlos.",
  "Danach kostet der Zugang drei Euro pro Woche und ist jederzeit kündbar.",
]);
const teasers = (site = "") =>
  SPORT.map(
    (text, i) => `<div><h3><a href="${site}/${i}">Story ${i}</a></h3><p>${text}</p></div>`,
  ).join("");

describe("beside a short story", () => {
  test.each([
    [
      "the next article",
      `<article>${H1}${LEAD}</article><article><h2>Sacked</h2>${paragraphsHtml(SPORT)}</article>`,
    ],
    ["the next page", `<div>${H1}${LEAD}</div><div><h1>Sacked</h1>${paragraphsHtml(SPORT)}</div>`],
    [
      "the next article, whose headline is in a header",
      `<article>${H1}${LEAD}</article><article><header><h2>Sacked</h2></header>${paragraphsHtml([...SPORT, "The votes were close."])}</article>`,
    ],
    ["an offer with no element of its own", `<article>${H1}${LEAD}${OFFER}</article>`],
    [
      "anything else beyond its article",
      `<article>${H1}${LEAD}</article><div>${paragraphsHtml(SPORT)}</div>`,
    ],
    ["other stories with no list around them", `<div>${H1}${LEAD}${teasers()}</div>`],
    [
      "what React shows while it waits",
      `<main>${H1}<!--$?--><p>Fetching the latest version of this page.</p><!--/$--></main><div hidden id="S:0">${LEAD}</div>`,
    ],
    ["a consent form before it", `<div>${CONSENT}</div><div>${H1}${LEAD}</div>`],
    [
      "a consent form after it",
      `<main>${H1}${LEAD}</main><div>${CONSENT}<button>OK</button></div>`,
    ],
    ["an offer", `<article>${H1}${LEAD}<section>${OFFER}</section></article>`],
    [
      "an offer in German",
      `<main>${H1}${LEAD}<div><h3>Weiterlesen</h3>${GERMAN_OFFER}<button>Los</button></div></main>`,
    ],
    ["other stories", `<main>${H1}${LEAD}<section><h2>Latest</h2>${teasers()}</section></main>`],
    [
      "other sites' stories",
      `<article>${H1}${LEAD}</article><div>${teasers("https://other.example")}</div>`,
    ],
    ["sources", `<main>${H1}${LEAD}<h2>Sources</h2><ul><li>${SPORT.join("<li>")}</ul></main>`],
    ["references", `<main>${H1}${LEAD}<h2>References</h2>${paragraphsHtml(SPORT)}</main>`],
    ["footnotes", `<main>${H1}${LEAD}<ol><li><p>${SPORT[0]} <a href="#r1">↩</a></p></ol></main>`],
  ])("leaves out %s", (_, body) => {
    expect(read(body)).toMatchObject({ text: PARAGRAPHS[0], title: HEADLINE });
  });

  test.each([
    [
      "a section on something else",
      `<section><h2>Elsewhere</h2>${paragraphsHtml(SPORT)}</section>`,
    ],
    ["a list with links", `<div>${teasers("https://shop.example")}</div>`],
    [
      "the entries of a live report",
      SPORT.map((text) => `<article><h2>Noon</h2><p>${text}</p></article>`).join(""),
    ],
    ["a body with a button", `<div>${paragraphsHtml(SPORT)}<button>Share</button></div>`],
    ["a plea in the middle", `<p>Subscribe to our newsletter.</p>${paragraphsHtml(SPORT)}`],
    ["a section called Notes", `<h2>Notes</h2>${paragraphsHtml(SPORT)}`],
  ])("keeps %s", (_, rest) => {
    for (const name of ["main", "article"]) {
      expect(read(`<${name}>${H1}${LEAD}${rest}</${name}>`).text).toContain(SPORT[1]);
    }
  });
});

test("a site's name is not taken for the headline that the story must agree with", () => {
  const top = "<h1>Harrowfield Evening Post</h1><p>The Harrowfield Evening Post is out daily.</p>";
  const body = `${top}<article>${H1}${paragraphsHtml()}</article>`;
  expect(read(body, "<title>Harrowfield Evening Post</title>")).toMatchObject({
    text: expect.stringContaining(PARAGRAPHS.join("\n\n")),
    title: HEADLINE,
  });
});

describe("a page that shows no story", () => {
  const linked = (fields) =>
    `${TITLE}<script type="application/ld+json">${JSON.stringify({ "@graph": [{ articleBody: PARAGRAPHS.join("\n"), ...fields }] })}</script>`;

  test.each([
    "<p>Loading the story, please wait.</p>",
    `${H1}<p>You need to enable JavaScript to read this page.</p>`,
    `<div>${CONSENT}<button>Accept</button></div>`,
    `<article>${H1}<div>${OFFER}<a href="/join">Join</a></div></article>`,
    `<article>${H1}${OFFER}</article>`,
  ])("has no article in %s", (body) => {
    expect(() => read(body)).toThrow(expect.objectContaining({ code: "no-article" }));
    expect(read(body, linked()).text).toBe(PARAGRAPHS.join("\n\n"));
  });

  test("may have it in a hidden element", () => {
    const body = `<p>One moment, we are fetching it.</p><div style="display:none">${H1}${paragraphsHtml()}</div>`;
    expect(read(body).text).toBe(PARAGRAPHS.join("\n\n"));
  });

  test("may have it for readers without scripts", () => {
    const body = `<div id="app"></div><noscript>${H1}${paragraphsHtml()}</noscript>`;
    expect(read(body).text).toBe(PARAGRAPHS.join("\n\n"));
  });

  test("is not read past its paywall", () => {
    const body = `${H1}${LEAD}<div hidden>${paragraphsHtml(PARAGRAPHS.slice(1))}</div>`;
    expect(read(body, linked({ isAccessibleForFree: false })).text).toBe(PARAGRAPHS[0]);
  });
});

test.each([
  ["", `<title>The Courier | ${HEADLINE}</title>`],
  ["", `<title>${HEADLINE} – The Courier</title>`],
  ["<h1>The Courier</h1>", TITLE],
  [`<h1>The Courier</h1><h2>${HEADLINE}</h2>`, `<title>The Courier » ${HEADLINE}</title>`],
  [`<h1><a href="/wall">${HEADLINE}</a></h1>`, "<title>Sea wall: Port Ansel will rebuild</title>"],
  [`<h1><a href="/">The Courier</a></h1>${H1}`, "<title>The Courier</title>"],
  [H1, "<title>The Courier</title>"],
])("finds the headline in %j under %s", (top, head) => {
  expect(read(`${top}<div>${paragraphsHtml()}</div>`, head).title).toBe(HEADLINE);
});
