import { describe, expect, test } from "vitest";
import { CAUSE, FIRE, REBUILD, rss } from "../support/feeds.js";
import { eventually, pageOf, startNewsroom } from "./briefs-publisher.js";

const q = "Oxley granary fire";
const PAGE = "https://news.example/fire";
const KEY = "a-key-for-this-test";
const FEED = "https://news.example/feed.xml?token=private";
const vars = { FEEDS: [FEED], SITE_HOSTS: ["news.example"], PLAN: "free", API_KEYS: KEY };
const newsroom = await startNewsroom(vars, { heldQueue: true });

async function refreshWith(items) {
  newsroom.publish(items, FEED);
  await newsroom.cronIn(0);
}
const summarize = (options, init) =>
  newsroom.fetch(`/v1/summarize?${new URLSearchParams({ url: PAGE, ...options })}`, init);

test("all options of all keyless routes together give at most half of an article", async () => {
  const text = [FIRE.text, CAUSE.text, REBUILD.text].join("\n");
  const sentences = text.split("\n");
  await refreshWith([{ ...FIRE, text: sentences.slice(0, 8).join("\n") }]);
  const { cursor } = await newsroom.brief({ q });
  const digest = await (await newsroom.fetch("/v1/digest")).json();
  await refreshWith([{ ...FIRE, text }]);
  newsroom.serve(PAGE, pageOf(text));
  const topics = sentences.map((sentence) => sentence.split(" ").slice(1, 7).join(" "));
  const methods = ["auto", "coverage", "lead", "mmr", "lsa-kmeans"];
  const responses = await Promise.all([
    ...topics.map((topic) => newsroom.get({ q: topic, words: 1000 })),
    ...topics.map((topic) => newsroom.get({ q: topic, since: cursor })),
    ...topics.map((query) => summarize({ query })),
    ...methods.map((method) => summarize({ method, ratio: 1 })),
    newsroom.fetch("/v1/digest?since=2026-03-01"),
    newsroom.fetch(`/v1/digest?since=${digest.cursor}`),
    newsroom.get({ q, timeline: true, words: 1000 }),
    newsroom.get({ q, format: "atom", words: 1000 }),
  ]);
  expect(responses.filter(({ ok }) => !ok).map(({ url }) => url)).toEqual([]);
  const answers = (await Promise.all(responses.map((response) => response.text()))).join();
  const quoted = sentences.filter((sentence) => answers.includes(sentence.slice(-30)));
  expect(quoted.join("").length / text.length).toBeGreaterThan(0.35);
  expect(quoted.join("").length / text.length).toBeLessThanOrEqual(0.5);
});

test("a reload has a page read again, for later callers too", async () => {
  const url = `${PAGE}-corrected`;
  const summary = async (init) => (await (await summarize({ url }, init)).json()).summary;
  newsroom.serve(url, pageOf(FIRE.text));
  await summary();
  newsroom.serve(url, pageOf(FIRE.text.replace("400", "300")));
  expect(await summary()).toContain("400 people");
  expect(await summary({ headers: { "cache-control": "no-cache" } })).toContain("300 people");
  await eventually(async () => expect(await summary()).toContain("300 people"));
});

test.each(["#s1", "?p=1", "#"])(
  "a link of %s does not give the feed's address away",
  async (link) => {
    newsroom.serve(FEED, rss([{ ...FIRE, link }], { title: "" }));
    await newsroom.cronIn(0);
    for (const format of ["json", "html", "markdown", "atom"]) {
      const answer = await (await newsroom.get({ q, format })).text();
      expect(answer).toContain("400 people");
      expect(answer).not.toMatch(/private|feed\.xml/);
    }
  },
);

describe("on the Free plan", () => {
  const MS_A_ROW = 43.2;
  const spentUntil = () => newsroom.database.prepare("SELECT * FROM counters").first("spent_until");
  const setSpentUntil = (time) =>
    newsroom.database.exec(`UPDATE counters SET spent_until = ${time}`);

  test("a brief's rows are counted, and do not grow with the archive", async () => {
    const costs = [];
    for (const length of [150, 450]) {
      await refreshWith(Array.from({ length }, (_, id) => ({ ...FIRE, id, date: "2026-03-02" })));
      await newsroom.database.exec(`UPDATE articles SET quoted_at = ${Date.now()}`);
      const start = Date.now() + 3_600_000;
      await setSpentUntil(start);
      await newsroom.get({ q, since: "2026-03-01" });
      await eventually(async () => expect(await spentUntil()).toBeGreaterThan(start));
      costs.push(Math.round(((await spentUntil()) - start) / MS_A_ROW));
    }
    expect(costs[1]).toBe(costs[0]);
    expect(costs[0]).toBeLessThan(500);
  });

  test("a spent allowance stops new keyless briefs, but not cached ones, keys or ingest", async () => {
    await refreshWith([FIRE]);
    await newsroom.get({ q });
    await setSpentUntil(Date.now() + 12.1 * 3_600_000);
    const refused = await newsroom.get({ q: "granary" });
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(300);
    expect((await newsroom.get({ q })).status).toBe(200);
    await refreshWith([CAUSE, FIRE]);
    const keyed = { headers: { authorization: `Bearer ${KEY}` } };
    const { documents } = await (await newsroom.fetch("/v1/brief?q=granary", keyed)).json();
    expect(documents).toHaveLength(2);
  });
});
