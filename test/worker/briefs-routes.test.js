import fc from "fast-check";
import { parseAtomFeed } from "feedsmith";
import { describe, expect, onTestFinished, test } from "vitest";
import { refreshFeeds, serveSampleFeed } from "../../scripts/sample-feed.js";
import { CAUSE, CHESS, FIRE, paragraphs, REBUILD } from "../support/feeds.js";
import { FEED, startNewsroom } from "./briefs-publisher.js";
import { startWorker } from "./harness.js";

const q = "Oxley granary fire";

const newsroom = await startNewsroom();

async function ingest(items) {
  newsroom.publish(items);
  await newsroom.cron();
}

test("the sample feed answers at once, in English and Chinese", async () => {
  const feed = await serveSampleFeed();
  const worker = await startWorker({ database: true, vars: { FEEDS: [feed.url] } });
  onTestFinished(() => Promise.all([worker.close(), feed.close()]));
  expect(await refreshFeeds(worker.origin)).toMatchObject([
    { state: "ok", articles: 7, pagesWaiting: 0 },
  ]);
  const brief = async (query) => (await worker.fetch(`/v1/brief?${query}`)).json();
  expect((await brief("q=ferry+strike&since=2026-12-17")).summary).toContain("strike ended");
  expect(await brief("q=图书馆")).toMatchObject({
    language: "zh",
    summary: expect.stringContaining("图书馆"),
  });
  expect(await brief("q=岛")).toMatchObject({
    status: "ok",
    documents: [{ title: "燕鸥岛图书馆重新开放" }],
  });
  const { timeline } = await brief("q=ferry+strike&timeline=true");
  expect(timeline.map(({ date }) => date)).toEqual(["2026-12-14", "2026-12-16", "2026-12-18"]);
});

test("any text is a safe query", async () => {
  await ingest([FIRE]);
  const syntax = [
    '"',
    "fire OR",
    'fire -"',
    "-NOT -a) OR (b",
    "NEAR(a b)",
    "title_terms:*",
    "'; DROP TABLE articles; --",
    "the",
    "\0",
  ];
  const random = fc.sample(fc.string({ unit: "binary", minLength: 1 }), { seed: 5, numRuns: 30 });
  for (const text of [...syntax, ...random, CAUSE.text]) {
    expect((await newsroom.get({ q: `${text}?` })).status, text).toBe(200);
  }
  expect((await newsroom.brief({ q: 'granary" (fire*' })).status).toBe("ok");
  expect((await newsroom.brief({ q: "latest news on the Oxley granary blaze" })).status).toBe("ok");
});

test("the index serves phrases, OR, exclusions and attached particles", async () => {
  const korean = {
    id: "quake",
    title: "주택 파손",
    text: "어젯밤 발생한 지진으로 주택 열두 채가 부서졌다.",
  };
  await ingest([FIRE, CAUSE, CHESS, korean]);
  const found = async (q) =>
    (await newsroom.brief({ q })).documents.map(({ url }) => url.split("/").pop()).sort();
  expect(await found("granary -thermostat")).toEqual(["fire"]);
  expect(await found('Oxley "grain dryer"')).toEqual(["cause"]);
  expect(await found("chess OR granary -dryer")).toEqual(["chess", "fire"]);
  expect(await found("-granary")).toEqual([]);
  expect(await found("지진")).toEqual(["quake"]);
});

test("a cursor from the future finds nothing new, and is answered with today's", async () => {
  await ingest([FIRE]);
  const { cursor } = await newsroom.brief({ q });
  for (const since of ["s1.zzzzzzzzz", `s1.${"z".repeat(300)}`]) {
    expect(await newsroom.brief({ q, since })).toMatchObject({ status: "nothing-new", cursor });
  }
});

test("a bad option is refused by name", async () => {
  const bad = {
    q: " ",
    since: "whenever",
    words: "many",
    format: "pdf",
    timeline: "2",
    explain: "",
  };
  for (const [field, value] of Object.entries(bad)) {
    expect(await newsroom.brief({ q, [field]: value })).toMatchObject({ status: 400, field });
  }
});

describe("with a key set", async () => {
  const newsroom = await startNewsroom({ API_KEYS: "a-key-for-this-test" });

  test("GET needs no key, is cacheable, and never gives most of an article", async () => {
    newsroom.publish([FIRE]);
    await newsroom.deliver({ kind: "feed", feed: FEED });
    const response = await newsroom.get({ q, words: 1000 });
    const { sentences, documents } = await response.json();
    const quoted = sentences.reduce((sum, { text }) => sum + text.length, 0);
    expect(quoted).toBeGreaterThan(0);
    expect(quoted).toBeLessThan(FIRE.text.length * 0.51);
    expect(documents[0]).not.toHaveProperty("text");

    const headers = { "if-none-match": response.headers.get("etag") };
    expect((await fetch(response.url, { headers })).status).toBe(304);
    const keyed = [
      newsroom.fetch("/v1/feeds"),
      newsroom.post("/v1/feeds/refresh"),
      newsroom.post("/v1/brief", {}),
    ];
    expect((await Promise.all(keyed)).map(({ status }) => status)).toEqual([401, 401, 401]);
  });
});

test("Atom entries stay as they are, and a late article adds one", async () => {
  await ingest([REBUILD, CHESS, FIRE]);
  const entries = async () => {
    const response = await newsroom.get({ q, format: "atom" });
    expect(response.headers.get("content-type")).toContain("application/atom+xml");
    return parseAtomFeed(await response.text()).entries;
  };
  const before = await entries();
  expect(before.map(({ title }) => title.value)).toEqual([REBUILD.title, FIRE.title]);
  newsroom.publish([REBUILD, CHESS, CAUSE, { ...FIRE, id: "copy" }, FIRE]);
  await newsroom.cron();
  const [added, ...kept] = await entries();
  expect(added.title.value).toBe(CAUSE.title);
  expect(kept).toEqual(before);
});

describe("with no feeds listed", async () => {
  const newsroom = await startNewsroom({ FEEDS: [], ALLOWED_HOSTS: ["news.example"] });

  test("GET says what to do", async () => {
    expect(await newsroom.brief({ q })).toMatchObject({ code: "not-configured" });
  });

  test("POST reads the feeds it is given, with their pages, and reports those that fail", async () => {
    newsroom.publish([
      { ...FIRE, text: "", teaser: "A fire has broken out at the Oxley granary." },
    ]);
    newsroom.serve("https://news.example/fire", `<article>${paragraphs(FIRE.text)}</article>`);
    const forbidden = "https://elsewhere.example/feed.xml";
    const brief = await (await newsroom.post("/v1/brief", { q, feeds: [FEED, forbidden] })).json();
    expect(brief.summary).toContain("forced 400 people");
    expect(brief.errors).toMatchObject([{ url: forbidden, code: "host-not-allowed" }]);

    const again = await newsroom.post("/v1/brief", {
      q,
      feeds: [FEED],
      since: brief.cursor,
      format: "markdown",
    });
    expect(await again.text()).toContain("Nothing new");
    expect((await newsroom.post("/v1/brief", { q, feeds: [forbidden] })).status).toBe(403);
    expect(newsroom.requests.join()).not.toContain("elsewhere");
  });
});
