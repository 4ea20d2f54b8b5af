import { readFileSync } from "node:fs";
import { parseAtomFeed } from "feedsmith";
import { afterAll, describe, expect, test } from "vitest";
import { termsOf } from "../../core/brief/terms.ts";
import { summarize } from "../../core/index.ts";
import { verifyModel } from "../../core/model/model-id.ts";
import { readFeed } from "../../core/read/feed.ts";
import { briefFromFeeds } from "../../io/fetch/from-feeds.ts";
import { loadModel } from "../../node/load-model.ts";
import { migrate } from "../../scripts/local/worker.js";
import { refreshFeeds } from "../../scripts/sample-feed.js";
import { rss } from "../support/feeds.js";
import { startWorker } from "../worker/harness.js";
import answers from "./answers.json" with { type: "json" };

const read = (name, encoding) => readFileSync(new URL(name, import.meta.url), encoding);

describe("the released model", async () => {
  const model = await verifyModel(read("model.msgpack"));

  test("has the same id, and the same vector for each word", () => {
    const entryOf = (word) => {
      const row = model.forms.get(Number.parseInt(termsOf(word)[0], 36) | 0);
      if (row < 0) return null;
      const vector = model.vectors.subarray(row * model.dimensions, (row + 1) * model.dimensions);
      return { row, idf: model.idf[row], scale: model.scales[row], vector: [...vector] };
    };
    const words = Object.keys(answers.model.words).map((word) => [word, entryOf(word)]);
    expect({ id: model.id, words: Object.fromEntries(words) }).toEqual(answers.model);
  });

  test.each(["auto", "coverage", "lsa-kmeans", "gvsm-mmr", "svm-mmr"])("serves %s", (method) => {
    const text = readFileSync("samples/flood-wall.txt", "utf8");
    expect(summarize({ text, method }, model)).toMatchObject({ status: "ok", model: model.id });
  });
});

test.each(Object.entries(answers.terms))("%s has the released search terms", (text, terms) => {
  expect(termsOf(text)).toEqual(terms);
});

test.each(answers.feedBriefs)("a released cursor reads $feed", async (answer) => {
  const feeds = new Map([[answer.feed, readFeed(read(answer.feed, "utf8"))]]);
  const sources = { feeds, errors: [], readPage: async () => undefined };
  const { status, documents } = await briefFromFeeds(answer.request, sources, loadModel);
  expect({ ...answer, status, urls: documents.map(({ url }) => url) }).toEqual(answer);
});

describe("the released database, once migrated", async () => {
  const FEEDS = ["https://news.example/feed.xml", "https://courier.example/feed.xml"];
  let feed;
  const outbound = ({ url }) => new Response(feed, { status: url === FEEDS[0] ? 200 : 503 });
  const worker = await startWorker({ vars: { FEEDS }, outbound });
  afterAll(worker.close);
  const database = await worker.miniflare.getD1Database("ARTICLES");
  await database.prepare(read("database.sql", "utf8")).run();
  // As the release stored a link of "#s1".
  await database.exec("UPDATE articles SET url = feed || '#s1' WHERE key = 'chess'");
  await migrate(worker.miniflare);
  const get = (request) => worker.fetch(`/v1/brief?${new URLSearchParams(request)}`);

  test.each(answers.briefs)("finds the same articles for $request", async (answer) => {
    const { status, cursor, documents } = await (await get(answer.request)).json();
    expect({ ...answer, status, cursor, ids: documents.map(({ id }) => id) }).toEqual(answer);
  });

  test("still knows what an edit added after a cursor", async () => {
    const { sentences } = await (await get({ ...answers.briefs[1].request, words: 1000 })).json();
    const added = sentences.filter(({ url }) => url.endsWith("/fire")).map(({ text }) => text);
    expect(added).toEqual([expect.stringContaining("arrested a night watchman")]);
  });

  test("dates the article of 2072 when it was first seen", async () => {
    const { documents } = await (await get({ q: "quarry" })).json();
    expect(documents).toMatchObject([{ date: expect.stringMatching(/^2027-01-02/) }]);
  });

  test("no longer gives the feed's own address as a link", async () => {
    const { documents } = await (await get({ q: "chess" })).json();
    expect(documents).toMatchObject([{ url: null }]);
  });

  test.each(answers.atom)("has the same Atom ids for $request", async (answer) => {
    const { id, entries } = parseAtomFeed(await (await get(answer.request)).text());
    expect({ ...answer, id, entries: entries.map(({ id }) => id) }).toEqual(answer);
  });

  test("gives its articles their stories", async () => {
    const body = { kind: "stories" };
    const messages = [{ id: "1", timestamp: new Date(), attempts: 1, body }];
    await (await worker.miniflare.getWorker()).queue("gistwire-ingest", messages);
    const { stories } = await (await worker.fetch("/v1/digest")).json();
    const granary = stories.filter(({ title }) => /granary/i.test(title));
    expect(granary).toHaveLength(1);
    expect(granary[0].documents.length).toBeGreaterThan(1);
  });

  test("goes on from the released cursors when it is refreshed", async () => {
    const { cursor: since } = answers.briefs[0];
    const text = "Engineers declared the shell of the Oxley granary safe after the fire.";
    feed = rss([{ id: "safe", title: "Oxley granary safe after fire", text }]);
    await refreshFeeds(worker.origin);
    const { documents } = await (await get({ q: "Oxley granary fire", since })).json();
    expect(documents).toMatchObject([{ url: "https://news.example/safe" }]);
    await database.exec("INSERT INTO search (search, rank) VALUES ('integrity-check', 1)");
  });
});
