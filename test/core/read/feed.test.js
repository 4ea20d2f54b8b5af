import { describe, expect, test } from "vitest";
import { decodeText } from "../../../core/read/decode.ts";
import { readFeed } from "../../../core/read/feed.ts";
import { readItem } from "../../../core/read/feed-item.ts";
import { FIRE, rss, SAMPLE_FEED } from "../../support/feeds.js";

const channel = (items) => `<rss version="2.0"><channel><title>T</title>${items}</channel></rss>`;
const onlyItem = (fields) => readFeed(channel(`<item>${fields}</item>`)).items[0];

const FORMATS = {
  rss: `<rss version="2.0"><channel><title>Bay &amp; Sound</title><item>
    <title><![CDATA[Tides &amp; a < b]]></title><link>/tides</link>
    <pubDate>Mon, 02 Mar 2026 09:00:00 +0100</pubDate>
    <description>&lt;p&gt;The spring tide is due on Friday.&lt;/p&gt;</description></item></channel></rss>`,
  rdf: `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"
    xmlns:dc="http://purl.org/dc/elements/1.1/"><channel><title>Bay &amp; Sound</title></channel>
    <item><title>Tides &amp; a &lt; b</title><link>https://bay.example/tides</link>
    <dc:date>2026-03-02T08:00:00Z</dc:date>
    <description>The spring tide is due on Friday.</description></item></rdf:RDF>`,
  atom: `<feed xmlns="http://www.w3.org/2005/Atom"><title>Bay &amp; Sound</title><entry><id>1</id>
    <title type="html">&lt;b&gt;Tides&lt;/b&gt; &amp;amp; a &amp;lt; b</title>
    <link rel="edit" href="/edit"/><link href="tides"/>
    <published>2026-03-02T08:00:00Z</published><updated>2026-04-01T00:00:00Z</updated>
    <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>The spring tide is due on Friday.</p></div></content>
    </entry></feed>`,
  json: JSON.stringify({
    version: "https://jsonfeed.org/version/1.1",
    title: "Bay & Sound",
    items: [
      {
        id: 1,
        title: "Tides & a < b",
        url: "https://bay.example/tides",
        date_published: "2026-03-02 08:00:00",
        content_text: "The spring tide is due on Friday.",
      },
    ],
  }),
};

describe("readFeed", () => {
  test.each(Object.entries(FORMATS))("reads %s", (_, text) => {
    const { title, items } = readFeed(text, "https://bay.example/feed");
    expect(title).toBe("Bay & Sound");
    expect(items).toMatchObject([
      { title: "Tides & a < b", url: "https://bay.example/tides", time: Date.UTC(2026, 2, 2, 8) },
    ]);
    expect(readItem(items[0]).text).toBe("The spring tide is due on Friday.");
  });

  test("reads Latin-1 that is not declared, with Portuguese dates", async () => {
    const text = channel(`<item><title>Eleição no município é adiada após inundação</title>
      <pubDate>Seg, 24 Set 2018 19:38:00 -0300</pubDate></item>`);
    expect(readFeed(await decodeText(Buffer.from(text, "latin1"))).items).toMatchObject([
      {
        title: "Eleição no município é adiada após inundação",
        time: Date.UTC(2018, 8, 24, 22, 38),
      },
    ]);
  });

  test("keeps an item whose date or link is unusable", () => {
    const item = onlyItem(
      "<title>A</title><pubDate>soon</pubDate><link>javascript:alert(1)</link>",
    );
    expect(item).toMatchObject({ title: "A", time: null, url: null });
  });

  test("tells apart items that share an id, and lists a repeated one once", () => {
    const item = (title) => `<item><guid>same</guid><title>${title}</title></item>`;
    const { items } = readFeed(channel(item("A") + item("B") + item("A")));
    expect(items.map(({ title }) => title)).toEqual(["A", "B"]);
  });

  test.each([
    ["a web page", "<html><body>Moved</body></html>"],
    ["other JSON", '{"error":"quota"}'],
    ["nothing", ""],
    ["a download that was cut short", SAMPLE_FEED.slice(0, SAMPLE_FEED.lastIndexOf("<item>"))],
  ])("refuses %s", (_, text) => {
    expect(() => readFeed(text)).toThrow(expect.objectContaining({ code: "invalid-feed" }));
  });
});

describe("readItem", () => {
  const read = (fields) => readItem(readFeed(rss([{ ...FIRE, ...fields }])).items[0]);

  test("a whole article is no teaser", () => {
    expect(read({})).toEqual({ text: FIRE.text.replaceAll("\n", "\n\n"), teaser: false });
  });

  test("a short description, or a headline alone, is one", () => {
    expect(read({ text: "", teaser: "A fire broke out in Oxley." }).teaser).toBe(true);
    expect(read({ text: "", teaser: '<img src="a.png">' })).toEqual({
      text: FIRE.title,
      teaser: true,
    });
  });

  test("so is a long text that invites a click, without the invitation", () => {
    const { text, teaser } = read({ text: `${FIRE.text} Continue reading...` });
    expect(teaser).toBe(true);
    expect(text).toMatch(/wind was dropping\.$/);
  });

  test("a sentence that an ellipsis cut short is left out", () => {
    const { text } = read({
      text: "",
      teaser: "A fire broke out in Oxley. The brigade said that [&#8230;]",
    });
    expect(text).toBe("A fire broke out in Oxley.");
  });

  test("a sentence about reading is no invitation", () => {
    const ending = "Children there now read more than they did.";
    expect(read({ text: `${FIRE.text} ${ending}` }).text).toContain(ending);
  });
});
