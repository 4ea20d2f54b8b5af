import { describe, expect, test } from "vitest";
import { CAUSE, CHESS, FIRE, REBUILD } from "../support/feeds.js";
import { LOCAL_NEWS } from "../support/local-news.js";
import { FEED, startNewsroom } from "./briefs-publisher.js";

const LIST = "https://reader.example/subscriptions.xml";
const [POST, RADIO] = ["post", "radio"].map((name) => `https://${name}.example/feed.xml`);
const newsroom = await startNewsroom(
  { FEEDS: [FEED, LIST], ALLOWED_HOSTS: ["*.example"], PLAN: "free" },
  { heldQueue: true },
);

const opml = (feeds) =>
  `<opml><body><outline text="News">${feeds.map((url) => `<outline xmlUrl="${url}"/>`).join("")}</outline></body></opml>`;
const get = (query = "") => newsroom.fetch(`/v1/digest?${query}`);
const digest = async (query) => (await get(query)).json();
const linksOf = ({ documents }) => documents.map(({ url }) => url.split("/").pop()).sort();

/** Has the Worker follow these feeds' items: the first directly, and the others through a list. */
async function publish(...lists) {
  newsroom.serve(LIST, opml([POST, RADIO]));
  [FEED, POST, RADIO].forEach((feed, place) => {
    const items = (lists[place] ?? []).map((item) => ({ ...item, link: new URL(item.id, feed) }));
    newsroom.publish(items, feed);
  });
  return newsroom.cronIn(0);
}

const localItems = LOCAL_NEWS.map((report, id) => ({ ...report, id: `${id}`, date: FIRE.date }));
const [DINER, DINER_AGAIN] = localItems.filter(({ story }) => story === "diner fire");

describe("GET /v1/digest", () => {
  test("gives the biggest story first, with every source and no full text", async () => {
    await publish([FIRE, CHESS], [CAUSE], [REBUILD]);
    const { status, stories } = await digest();
    expect([status, ...stories.map(linksOf)]).toEqual([
      "ok",
      ["cause", "fire", "rebuild"],
      ["chess"],
    ]);
    expect(stories[0]).toMatchObject({ title: REBUILD.title, continuing: false });
    expect(JSON.stringify(stories)).not.toContain("Demolition");
  });

  test("groups articles that come one at a time, and in more than one batch", async () => {
    await publish(localItems.filter((_, place) => place % 2));
    await publish(localItems);
    const { stories } = await digest("stories=50");
    expect(stories.flatMap(linksOf)).toHaveLength(localItems.length);
    const crash = stories.find(({ summary }) => summary.includes("Route 9"));
    expect(linksOf(crash)).toEqual(["0", "1", "2"]);
    expect(stories.length).toBeGreaterThanOrEqual(10);
  });

  test("puts today's news before a bigger story of last week", async () => {
    await publish([DINER, { ...CHESS, date: "2026-03-09T12:00:00Z" }], [DINER_AGAIN]);
    expect((await digest()).stories.map(({ documents }) => documents.length)).toEqual([1, 2]);
  });

  test("continues a story after a cursor, under the same id", async () => {
    await publish([FIRE]);
    const first = await digest();
    expect((await digest(`since=${first.cursor}`)).status).toBe("nothing-new");
    await publish([FIRE], [{ ...CAUSE, text: `${FIRE.text.split("\n")[0]}\n${CAUSE.text}` }]);
    const { stories } = await digest(`since=${first.cursor}`);
    expect(stories).toMatchObject([{ id: first.stories[0].id, continuing: true }]);
    expect(stories[0].summary).toMatch(/^(?!.*400 people).*grain dryer/);
  });

  test("groups a batch that the queue has not reached, and keeps its cursor before the rest", async () => {
    newsroom.publish(localItems);
    await newsroom.deliver({ kind: "feed", feed: FEED });
    const first = await digest("stories=50");
    expect(first.stories.flatMap(linksOf)).toHaveLength(12);
    const second = await digest(`stories=50&since=${first.cursor}`);
    const links = new Set([...first.stories, ...second.stories].flatMap(linksOf));
    expect(links.size).toBe(localItems.length);
  });

  test("adds a section for each topic", async () => {
    await publish([FIRE, CHESS], [CAUSE]);
    const { stories, topics } = await digest(
      "stories=1&topic=chess&topic=granary&since=2026-03-01",
    );
    expect(topics).toMatchObject([
      { stories: [{ title: CHESS.title }], above: [] },
      { stories: [], above: [stories[0].id] },
    ]);
  });

  test("can be revalidated until a story changes", async () => {
    await publish([FIRE]);
    const { headers } = await get("format=html");
    expect(headers.get("cache-control")).toBe("public, max-age=60");
    const again = () =>
      newsroom.fetch("/v1/digest?format=html", {
        headers: { "if-none-match": headers.get("etag") },
      });
    expect((await again()).status).toBe(304);
    await publish([FIRE, CHESS]);
    expect(await (await again()).text()).toContain(CHESS.title);
  });

  test.each(["since=t1.!", "since=d1.e30", "stories=51", "topic=", "q=fire"])(
    "refuses %s",
    async (query) => {
      expect(await digest(query)).toMatchObject({ status: 400, code: "invalid-request" });
    },
  );
});

describe("a story's id", () => {
  test("gives its brief and its timeline", async () => {
    await publish([FIRE, CHESS], [CAUSE], [REBUILD]);
    const story = (await digest()).stories[0].id;
    expect(linksOf(await newsroom.brief({ story }))).toEqual(["cause", "fire", "rebuild"]);
    const { timeline, cursor } = await newsroom.brief({ story, timeline: true });
    expect(timeline.map(({ date }) => date)).toEqual(["2026-03-02", "2026-03-03", "2026-03-05"]);
    expect((await newsroom.brief({ story, since: cursor })).status).toBe("nothing-new");
    expect((await newsroom.get({ story: "zzz" })).status).toBe(404);
    expect((await newsroom.get({ story, q: "fire" })).status).toBe(400);
  });

  test("still leads there when two stories turn out to be one", async () => {
    await publish([FIRE, CAUSE]);
    await newsroom.database.exec(
      "UPDATE articles SET story = arrival; UPDATE counters SET groupings = groupings + 1",
    );
    const [older, younger] = (await digest()).stories.map(({ id }) => id).sort();
    await publish([FIRE, CAUSE], [{ ...FIRE, id: "copy" }]);
    expect((await digest()).stories).toMatchObject([{ id: older }]);
    expect((await newsroom.brief({ story: younger, timeline: true })).timeline).toHaveLength(2);
  });
});

test("an old archive is grouped a little at each refresh", async () => {
  const old = Array.from({ length: 149 }, (_, id) => ({ ...FIRE, id: `${id}` }));
  await publish(old, [CHESS]);
  await newsroom.database.exec(
    "UPDATE articles SET story = NULL, sequence = sequence - 1e9, arrival = arrival - 1e9 WHERE key <> 'chess'",
  );
  const waiting = () =>
    newsroom.database.prepare("SELECT count(*) AS n FROM articles WHERE story IS NULL").first("n");
  await newsroom.cronIn(1);
  expect(await waiting()).toBe(149 - 9 * 12);
  await newsroom.cronIn(2);
  expect(await waiting()).toBe(0);
  expect((await digest()).stories.map(({ documents }) => documents.length)).toEqual([1, 149]);
});

test("a list's feeds are followed while it names them, and kept while it fails", async () => {
  const followed = async () => (await newsroom.statuses()).map(({ url }) => url).slice(2);
  await publish([], [FIRE], [CHESS]);
  newsroom.serve(LIST, 500);
  await newsroom.cronIn(1);
  expect(await followed()).toEqual([POST, RADIO]);
  newsroom.serve(LIST, opml([RADIO, "http://localhost/feed.xml"]));
  await newsroom.cronIn(48);
  expect(await followed()).toEqual([RADIO]);
  expect((await digest()).stories).toMatchObject([{ title: CHESS.title }]);
});

describe("POST /v1/digest", () => {
  const post = async (body) => (await newsroom.post("/v1/digest", body)).json();

  test("takes feeds and lists, and reports those that fail", async () => {
    newsroom.serve(LIST, opml([POST, RADIO]));
    newsroom.publish([FIRE], POST);
    const answer = await post({ feeds: [LIST] });
    expect(answer).toMatchObject({ stories: [{ title: FIRE.title }], errors: [{ url: RADIO }] });
    expect((await post({ feeds: [POST], since: answer.cursor })).status).toBe("nothing-new");
  });

  test("takes documents, bare titles among them, and links only to the web", async () => {
    const documents = [
      { id: 1, title: CHESS.title, url: "javascript:alert(1)" },
      { id: 2, title: FIRE.title, text: FIRE.text, url: "https://www.a.example/fire" },
      { id: 3, title: CAUSE.title, text: CAUSE.text, source: "Radio" },
    ];
    const { stories } = await post({ documents });
    expect(stories[0].documents.map(({ source }) => source).sort()).toEqual(["Radio", "a.example"]);
    expect(stories[1].documents).toMatchObject([{ id: 1, url: null }]);
  });

  test.each([
    [{}, "invalid-request"],
    [{ feeds: [FEED], documents: [{ title: "Rain" }] }, "invalid-request"],
    [{ documents: [{ url: FEED }] }, "invalid-request"],
    [{ documents: Array(5).fill({ text: "It rained. ".repeat(2500) }) }, "too-large"],
  ])("refuses request %#", async (body, code) => {
    expect(await post(body)).toMatchObject({ code });
  });
});
