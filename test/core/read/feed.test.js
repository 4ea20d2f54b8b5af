import { describe, expect, test } from "vitest";
import { decodeText } from "../../../core/read/decode.ts";
import { readFeed } from "../../../core/read/feed.ts";
import { readItem } from "../../../core/read/feed-item.ts";
import { FIRE, rss, SAMPLE_FEED } from "../../support/feeds.js";

const channel = (items) => `<rss version="2.0"><channel><title>T</title>${items}</channel></rss>`;
const atom = (entries) => `<feed xmlns="http://www.w3.org/2005/Atom">${entries}</feed>`;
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

  test("reads what feeds get wrong: HTML's entities, bare brackets and unescaped tags", () => {
    const item = onlyItem(`<title>Under <5s &mdash; R&D</title><link>https://bay.example/a</link>
      <description><p>One &amp; all.<br>Two.</p><!-- note --></description>`);
    expect(item).toMatchObject({ title: "Under <5s — R&D", url: "https://bay.example/a" });
    expect(readItem(item).text).toBe("One & all.\nTwo.");
  });

  test("knows a namespace by any prefix", () => {
    const text = `<a:feed xmlns:a="http://www.w3.org/2005/Atom"><a:entry><a:title>A</a:title>
      <d:date xmlns:d="http://purl.org/dc/elements/1.1/">2026-03-02</d:date></a:entry></a:feed>`;
    expect(readFeed(text).items).toMatchObject([{ title: "A", time: Date.UTC(2026, 2, 2) }]);
  });

  test.each(["14:30:00 IST", "2:30 PM WIB", "14:30 Asia/Kolkata"])(
    "dates an item of %s",
    (clock) => {
      const { time } = onlyItem(`<title>A</title><pubDate>14 Dec 2026 ${clock}</pubDate>`);
      expect(time).toBe(Date.UTC(2026, 11, 14, 14, 30));
    },
  );

  test("prefers an entry's web page, and skips content that is not text", () => {
    const text = atom(`<entry><id>1</id><link type="application/pdf" href="/a.pdf"/>
      <link type="text/html" href="/a"/><content type="image/png">iVBORw0KGgo=</content>
      <summary>The tide is due.</summary></entry>`);
    const [item] = readFeed(text, "https://bay.example/feed").items;
    expect(item).toMatchObject({
      url: "https://bay.example/a",
      body: { value: "The tide is due." },
    });
  });

  test("lists deleted entries, unless they were updated since", () => {
    const entry = (id, day) => `<entry><id>${id}</id><updated>2026-03-0${day}</updated></entry>`;
    const tombstone = (id) => `<t:deleted-entry xmlns:t="http://purl.org/atompub/tombstones/1.0"
      ref="${id}" when="2026-03-02T00:00:00Z"/>`;
    const tombstones = ["gone", "listed", "back"].map(tombstone).join("");
    const { items, deleted } = readFeed(atom(tombstones + entry("listed", 1) + entry("back", 3)));
    expect(deleted).toEqual(["gone", "listed"]);
    expect(items.map(({ key }) => key)).toEqual(["back"]);
  });

  describe.each([
    "https://bay.example/news/feed?token=s3cret",
    "https://bay.example/news/s3cret.xml",
    "https://bay.example/news/s3cret/feed.xml",
    "https://me:s3cret@bay.example/news/feed",
  ])("keeps the secret of %s", (address) => {
    const itemAt = (link, home = "") =>
      readFeed(
        channel(`<link>${home}</link><item><title>A</title><link>${link}</link></item>`),
        address,
      ).items[0];

    test.each(["#s1", "?p=1", `${address}#s1`])("from the link %s", (link) => {
      expect(itemAt(link)).toMatchObject({ url: null, key: "A" });
      expect(itemAt(link, address).url).toBeNull();
    });

    test("and still resolves links", () => {
      expect(itemAt("#s1", "https://bay.example/live").url).toBe("https://bay.example/live#s1");
      expect(itemAt("tides").url).toBe("https://bay.example/news/tides");
    });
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

  test.each([
    'submitted by <a href="/u/kit">/u/kit</a> <br/> <a href="/a">[link]</a> <a href="/c">[comments]</a>',
    "<p>Source: https://bay.example/fire</p><p>Votes: 4</p>",
    "#oxley #fire",
  ])("a headline stands in for %s", (teaser) => {
    expect(read({ text: "", teaser }).text).toBe(FIRE.title);
  });

  test("entities that were escaped twice are read", () => {
    const item = onlyItem("<description>Oxley&amp;amp;#8217;s mill is shut.</description>");
    expect(readItem(item).text).toBe("Oxley’s mill is shut.");
  });

  test("a sentence about reading is no invitation", () => {
    const ending = "Children there now read more than they did.";
    expect(read({ text: `${FIRE.text} ${ending}` }).text).toContain(ending);
  });
});
