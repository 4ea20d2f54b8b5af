import { afterAll, beforeAll, expect, test } from "vitest";
import { newsPage } from "../support/news-page.js";
import { startWorker } from "../worker/harness.js";
import { describeInBrowser } from "./harness.js";
import { openPlayground } from "./playground.js";

const KEY = "a-key-for-this-test";

describeInBrowser("the playground of a deployed Worker", () => {
  let worker;
  beforeAll(async () => {
    worker = await startWorker({ vars: { LOCAL_DEVELOPMENT: undefined, API_KEYS: KEY } });
  });
  afterAll(() => worker?.close());

  test("summarizes in the browser until a key is given, with the same result", async () => {
    const { page, field, settle, summary, text } = await openPlayground(worker.origin);
    const withoutKey = await summary();
    expect(withoutKey).toHaveLength(3);
    expect(await text("#facts")).toContain("in this browser");
    expect(await page.locator("#map .dot").count()).toBeGreaterThan(3);

    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));
    await field("API key").fill(KEY);
    await field("API key").press("Enter").then(settle);
    expect(await text("#facts")).toContain("round trip");
    expect(await summary()).toEqual(withoutKey);
    expect(await text("#code pre")).toContain("Bearer $GISTWIRE_KEY");
    const storage = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    expect([page.url(), ...addresses, storage, await page.content()].join()).not.toContain(KEY);
    expect(page.problems).toEqual([]);
  });

  test("loads the parsers of markup only once there is some", async () => {
    const scripts = [];
    const listen = (page) => page.on("request", (request) => scripts.push(request.url()));
    const { press, fill, text } = await openPlayground(worker.origin, {}, listen);
    expect(scripts.join()).not.toContain("markup");
    await press("Your own text");
    await fill("Article", newsPage());
    expect(await text("#summary")).toContain("sea wall");
    expect(scripts.join()).toContain("markup");
  });

  test.each([
    ["French", "Le pont a rouvert lundi après deux ans de travaux. La ville en est très fière."],
    ["Chinese", "跨海大橋今天正式通車，全長十二公里。"],
  ])("loads the word lists only once a text needs them: %s", async (_, article) => {
    const scripts = [];
    const listen = (page) => page.on("request", (request) => scripts.push(request.url()));
    const { press, fill, text } = await openPlayground(worker.origin, {}, listen);
    expect(scripts.join()).not.toContain("word-lists");
    await press("Your own text");
    await fill("Article", article);
    expect(await text("#summary")).toContain(article.slice(0, 10));
    expect(scripts.join()).toContain("word-lists");
  });

  test("loads the cutter only once a sentence must be shortened", async () => {
    const scripts = [];
    const listen = (page) => page.on("request", (request) => scripts.push(request.url()));
    const { page, fill, settle, summary } = await openPlayground(worker.origin, {}, listen);
    expect(scripts.join()).not.toContain("shortening");
    await page.getByLabel("Unit of length").selectOption("characters").then(settle);
    await fill("Length", "120");
    expect((await summary()).join(" ")).toMatch(/^.{40,120}$/);
    expect(scripts.join()).toContain("shortening");
    expect(page.problems).toEqual([]);
  });

  test("offers the key field though /health failed at first", async () => {
    const failOnce = (page) => page.route("**/health", (route) => route.abort(), { times: 1 });
    const { field, summary } = await openPlayground(worker.origin, {}, failOnce);
    expect(await field("API key").count()).toBe(1);
    expect(await summary()).toHaveLength(3);
  });

  test("says that a URL needs a key", async () => {
    const { fill, text } = await openPlayground(worker.origin);
    await fill("Article text", "https://news.example/wall");
    expect(await text("[role=alert]")).toContain("needs an API key");
  });

  test("explains a wrong key, and a Worker without feeds", async () => {
    const { field, press, fill, settle, text } = await openPlayground(worker.origin);
    for (const wrong of ["wrong", "钥匙"]) {
      await field("API key").fill(wrong);
      await field("API key").press("Enter").then(settle);
      expect(await text("#summary")).toContain("does not accept this API key");
    }
    await press("Briefs", "tab");
    await fill("Topic", "ferry");
    expect(await text("#brief")).toContain("follows no feeds");
  });
});
