import { afterAll, beforeAll, expect, test } from "vitest";
import { refreshFeeds, serveSampleFeed } from "../../scripts/sample-feed.js";
import { CAUSE, CHESS, FIRE, REBUILD, rss } from "../support/feeds.js";
import { startWorker } from "../worker/harness.js";
import { settled, useEmbedding } from "./embedding.js";
import { describeInBrowser, MARKUP, PATIENTLY, PHONE, scrollsSideways } from "./harness.js";
import { openPlayground } from "./playground.js";

/** Refreshes a Worker's feeds, and waits until its digest holds this many articles. */
async function ingest({ origin }, count) {
  await refreshFeeds(origin);
  const articles = async () => {
    const { stories } = await (await fetch(`${origin}/v1/digest`)).json();
    return stories.flatMap(({ documents }) => documents);
  };
  await expect.poll(articles, PATIENTLY).toHaveLength(count);
}

describeInBrowser("<gistwire-digest>", () => {
  const embedding = useEmbedding();
  const visit = (attributes = "", options) =>
    embedding.visit({ body: `<gistwire-digest ${attributes}></gistwire-digest>` }, options);
  const texts = (page, part) => page.locator(`[part~=${part}]`).allTextContents();
  const chess = { ...CHESS, title: `Chess ${MARKUP}` };

  async function publish(...items) {
    embedding.site.files["/feed.xml"] = rss(items);
    await ingest(embedding.worker, items.length);
  }

  test("shows stories on a phone under a strict policy, and opens a timeline", async () => {
    await publish(FIRE, CAUSE, chess);
    const page = await visit('timeline-label="So far"', PHONE);
    expect(await settled(page)).toBe("ready");
    expect(await texts(page, "headline")).toEqual([expect.stringContaining("Oxley"), chess.title]);
    await page.getByText("So far").click();
    await expect.poll(() => texts(page, "date"), PATIENTLY).toEqual(["Mar 2, 2026", "Mar 3, 2026"]);
    expect(await scrollsSideways(page)).toBe(false);
    expect(page.problems).toEqual([]);
  });

  test("has a section for each topic", async () => {
    const page = await visit('stories="1" topics="chess, volcano"');
    await settled(page);
    expect(await texts(page, "topic")).toEqual(["chess", "volcano"]);
    expect(await texts(page, "headline")).toHaveLength(2);
  });

  test("gives a reader who comes back only what is new", async () => {
    const page = await visit();
    await expect.poll(() => page.evaluate(() => localStorage.length), PATIENTLY).toBe(1);
    await publish(FIRE, CAUSE, chess, REBUILD);
    await page.evaluate(() => sessionStorage.clear());
    await page.reload().then(() => settled(page));
    expect(await texts(page, "story")).toEqual([
      expect.stringMatching(/^ContinuingOxley granary to be/),
    ]);
    await page.getByRole("button", { name: "Show all stories" }).click();
    await expect.poll(() => texts(page, "story"), PATIENTLY).toHaveLength(2);
  });
});

describeInBrowser("the playground's digest", () => {
  let feeds, worker;
  beforeAll(async () => {
    feeds = await serveSampleFeed();
    worker = await startWorker({ vars: { FEEDS: feeds.list }, database: true });
  });
  afterAll(() => Promise.all([worker.close(), feeds.close()]));

  test("shows the samples' stories, a timeline, and what continues", async () => {
    await ingest(worker, 18);
    const { page, press, texts } = await openPlayground(`${worker.origin}/#digest`, PHONE);
    expect((await texts("[part=headline]")).slice(0, 2).join()).toMatch(/ferr.*Storm Greta/i);
    await page.locator("#stories summary").first().click();
    await expect.poll(() => texts("#stories [part=day]"), PATIENTLY).toHaveLength(3);
    expect(await scrollsSideways(page)).toBe(false);
    await press("Last read on Wednesday");
    expect((await texts("[part=story]"))[0]).toMatch(/^Continuing.*ferr/i);
    expect(page.problems).toEqual([]);
  });
});
