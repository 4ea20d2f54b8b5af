import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { storiesOf } from "../../../core/brief/digest/layout.ts";
import { renderDigest } from "../../../core/brief/digest/render.ts";
import { readFeed } from "../../../core/read/feed.ts";
import { digestFromFeeds } from "../../../io/fetch/from-feeds.ts";
import { modelLoader } from "../../../node/model-loader.ts";
import { CAUSE, CHESS, FIRE, rss } from "../../support/feeds.js";
import { LOCAL_NEWS } from "../../support/local-news.js";

const modelFor = modelLoader();

/** `sites` has each site's items, by the first part of its host. */
function digestOf(sites, request = {}, pages = {}) {
  const feeds = Object.entries(sites).map(([name, items]) => [
    name,
    readFeed(rss(items, { title: name, site: `https://${name}.example` })),
  ]);
  const readPage = async (url) => pages[url];
  return digestFromFeeds(request, { feeds: new Map(feeds), errors: [], readPage }, modelFor);
}

const reportsOn = (story) =>
  LOCAL_NEWS.filter((report) => report.story === story).map((report, place) => ({
    ...report,
    id: `${story.replaceAll(" ", "-")}/${place}`,
    date: report.date.replace("2027", "2026"),
  }));
const CRASH = reportsOn("route 9 crash");
const DINER = reportsOn("diner fire");
const BUDGET = reportsOn("school budget");
const namesOf = (stories) => stories.map(({ documents }) => documents[0].url.split("/")[3]);

describe("ranking", () => {
  test("the story that most sources carry comes first, with all its articles", async () => {
    const { status, stories } = await digestOf({
      a: [CHESS, DINER[0], CRASH[0]],
      b: [DINER[1], CRASH[1]],
      c: [CRASH[2]],
    });
    expect([status, ...namesOf(stories)]).toEqual(["ok", "route-9-crash", "diner-fire", "chess"]);
    expect(stories[0].documents.map(({ source }) => source).sort()).toEqual(["a", "b", "c"]);
    expect(stories[0].title).toBe(stories[0].documents[0].title);
    for (const { text, document, start, end } of stories[0].sentences) {
      expect(stories[0].documents[document].text.slice(start, end)).toBe(text);
    }
  });

  test("five wire copies count less than two reports, and more than one", async () => {
    const copyFor = (site) => ({
      ...FIRE,
      title: `Oxley granary burns (${site})`,
      text: `${site.toUpperCase()} (Wire) — ${FIRE.text}\nCopyright ${site}.`,
    });
    const sites = Object.fromEntries([..."cdefg"].map((site) => [site, [copyFor(site)]]));
    const { stories } = await digestOf({ a: [CHESS, DINER[0]], b: [DINER[1]], ...sites });
    expect(namesOf(stories)).toEqual(["diner-fire", "fire", "chess"]);
  });

  test("one outlet's three reports count less than two outlets' one each", async () => {
    const { stories } = await digestOf({ a: [...CRASH, DINER[0]], b: [DINER[1]] });
    expect(namesOf(stories)).toEqual(["diner-fire", "route-9-crash"]);
  });

  test("a single feed gives what it returned to, and then its latest", async () => {
    const { stories } = await digestOf({ a: [FIRE, CHESS, ...DINER] });
    expect(namesOf(stories)).toEqual(["diner-fire", "chess", "fire"]);
  });
});

describe("headlines", () => {
  test("a statement wins over a question, and loses its publisher's name", async () => {
    const question = { ...DINER[0], title: "Why did fire close Rosie's Diner on Main Street?" };
    const signed = { ...DINER[1], title: `${DINER[1].title} - b` };
    expect((await digestOf({ a: [question], b: [signed] })).stories[0].title).toBe(DINER[1].title);
  });

  test("bare headlines make a story with no summary", async () => {
    const [a, b] = ["Route 9 crash kills Millbrook driver", "Driver killed in Route 9 crash"].map(
      (title) => [{ id: "crash", title }],
    );
    const { stories } = await digestOf({ a, b });
    expect(stories).toMatchObject([{ summary: "", sentences: [], documents: [{}, {}] }]);
  });

  test("a site's notice in the place of a text is neither quoted nor a story of its own", async () => {
    const text = `All that is published on this site belongs to Wire Holdings, and may not be copied or stored without written leave.
Requests for leave should be sent by post, and are usually answered within thirty working days of their arrival.
This site is best seen on a wide screen, with a browser that was released within the last three years or so.
Wire Holdings is entered in the register of companies, and is a member of the national press council.`;
    const title = "Oxley granary fire forces 400 people from their homes";
    const { stories } = await digestOf({ a: [FIRE], b: [{ ...FIRE, title, text }] });
    expect(stories).toMatchObject([{ documents: [{}, {}] }]);
    expect(stories[0].summary).not.toContain("Wire Holdings");
  });

  test("a teaser is summarized from its page", async () => {
    const teaser = { ...FIRE, text: undefined, teaser: "Oxley had a bad morning." };
    const { stories } = await digestOf(
      { a: [teaser] },
      {},
      { "https://a.example/fire": FIRE.text },
    );
    expect(stories[0].summary).toContain("400 people");
  });
});

describe("the next morning", () => {
  const secondOf = async (first, second, request) =>
    digestOf(second, { since: (await digestOf(first, request)).cursor });
  const [lead] = FIRE.text.split("\n");
  const followUp = { ...CAUSE, text: `${lead}\n${CAUSE.text}` };

  test("the same feeds have nothing new", async () => {
    const sites = { a: [FIRE, CHESS], b: DINER };
    expect(await secondOf(sites, sites, { stories: 1 })).toMatchObject({
      status: "nothing-new",
      stories: [],
    });
  });

  test.each([
    ["still listed", [followUp, FIRE]],
    ["gone from the feed", [followUp]],
  ])("a story continues with only its news, its first article %s", async (_, items) => {
    const first = await digestOf({ a: [FIRE] });
    const second = await digestOf({ a: items, b: [CHESS] }, { since: first.cursor });
    const stories = second.stories.toSorted((a, b) => a.continuing - b.continuing);
    expect(stories).toMatchObject([
      { continuing: false },
      { continuing: true, id: first.stories[0].id, title: CAUSE.title },
    ]);
    expect(stories[1].summary).toContain("faulty grain dryer");
    expect(stories[1].summary).not.toContain("400 people");
  });

  test("a late copy or a new headline brings no story back, but an added paragraph does", async () => {
    const retitled = { ...FIRE, title: "Hundreds flee Oxley granary fire" };
    expect((await secondOf({ a: [FIRE] }, { a: [retitled], b: [FIRE] })).status).toBe(
      "nothing-new",
    );
    const news =
      "Police arrested a 40-year-old watchman on suspicion of starting the granary fire.";
    const { stories } = await secondOf(
      { a: [FIRE] },
      { a: [{ ...FIRE, text: `${FIRE.text}\n${news}` }] },
    );
    expect(stories).toMatchObject([{ continuing: true, summary: news }]);
  });

  test("a late report that only abridges what was told brings no story back", async () => {
    const told = { ...FIRE, text: FIRE.text.replace("their homes", "their homes in Canal Street") };
    const late = { ...FIRE, id: "late", date: "2026-03-03", text: lead };
    expect((await secondOf({ a: [told] }, { a: [told], b: [late] })).status).toBe("nothing-new");
    const revised = { ...late, text: lead.replace("400", "900") };
    const { stories } = await secondOf({ a: [told] }, { a: [told], b: [revised] });
    expect(stories).toMatchObject([{ continuing: true, summary: revised.text }]);
  });

  test("a story that missed the cut is told whole when it grows", async () => {
    const first = { a: [...DINER, CRASH[0]] };
    const { stories } = await secondOf(first, { ...first, b: [CRASH[2]] }, { stories: 1 });
    expect(stories).toMatchObject([{ continuing: false, documents: [{}, {}] }]);
  });

  test("a feed that was away neither loses its news nor repeats itself", async () => {
    const away = await secondOf({ a: [FIRE], b: [CHESS] }, { a: [FIRE] });
    const back = await digestOf({ a: [FIRE], b: [DINER[0], CHESS] }, { since: away.cursor });
    expect(namesOf(back.stories)).toEqual(["diner-fire"]);
  });

  test("a date makes what came before it known", async () => {
    const { stories } = await digestOf({ a: [followUp, FIRE, ...DINER] }, { since: "2026-03-03" });
    expect(stories).toMatchObject([{ continuing: true, title: CAUSE.title }]);
  });

  test("the cursor stops growing, though every day has new feeds and stories", async () => {
    const word = (number) =>
      (number * 7919).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
    const sizes = [];
    let since;
    for (let day = 0; day < 18; day++) {
      const items = Array.from({ length: 1000 }, (_, id) => ({
        id,
        title: word(1e6 + day * 1000 + id),
      }));
      since = (await digestOf({ [`day${day}`]: items }, { since })).cursor;
      sizes.push(since.length);
    }
    expect(sizes[17]).toBeLessThan(sizes[12] * 1.01);
  });

  test.each(["d1.e30", "d1.!", "f1.abc", "d2.abc"])("the cursor %s is refused", (since) =>
    expect(digestOf({ a: [FIRE] }, { since })).rejects.toMatchObject({ field: "since" }),
  );
});

test("topics get the stories that are left, and point to those above", async () => {
  const sites = { a: [CHESS, DINER[0], BUDGET[0]], b: [DINER[1]] };
  const topics = ["chess", "Rosie's Diner", "chess title", "volcano"];
  const digest = await digestOf(sites, { stories: 1, topics });
  const [diner, chess] = storiesOf(digest).map(({ id }) => id);
  expect(digest.topics.map(({ stories, above }) => [namesOf(stories), above])).toEqual([
    [["chess"], []],
    [[], [diner]],
    [[], [chess]],
    [[], []],
  ]);
});

test("no article is listed twice or left out, whichever feeds carry it", async () => {
  const reports = [...CRASH, ...DINER, ...BUDGET, FIRE, CHESS];
  const feed = fc.shuffledSubarray(reports, { minLength: 1 });
  const property = fc.asyncProperty(feed, feed, async (a, b) => {
    const digest = await digestOf({ a, b }, { topics: ["fire"] });
    const urls = storiesOf(digest).flatMap(({ documents }) => documents.map(({ url }) => url));
    expect([urls.length, new Set(urls).size]).toEqual([a.length + b.length, a.length + b.length]);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

describe("renderings", async () => {
  const title = "<script>alert(1)</script> [x](javascript:1) chess";
  const digest = await digestOf({ a: [{ ...CHESS, title }] }, { topics: ["<b>volcano"] });

  test("a publisher's markup stays text", () => {
    expect(renderDigest(digest, { format: "html" })).not.toMatch(/<script|<b>/);
    expect(renderDigest(digest, { format: "markdown" })).not.toMatch(/[^\\](<script|\[x)/);
  });

  test("Atom reads back, with an entry for each story", () => {
    const { items } = readFeed(renderDigest(digest, { format: "atom" }));
    expect(items).toMatchObject([{ url: "https://a.example/chess", time: Date.parse(CHESS.date) }]);
    expect(items[0].body.value).toContain("retired baker");
  });
});
