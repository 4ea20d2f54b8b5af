import { beforeAll, expect, test } from "vitest";
import { refreshFeeds } from "../../scripts/sample-feed.js";
import { CAUSE, CHESS, FIRE, REBUILD, rss } from "../support/feeds.js";
import { settled, useEmbedding } from "./embedding.js";
import {
  describeInBrowser,
  MARKUP,
  newPage,
  PATIENTLY,
  PHONE,
  scrollsSideways,
} from "./harness.js";

const element = (attributes = "", topic = "granary fire") =>
  `<gistwire-brief topic="${topic}" ${attributes}></gistwire-brief>`;

const COMET = {
  id: "comet",
  title: `Comet ${MARKUP}`,
  date: "2026-03-01T08:00:00Z",
  link: "javascript:window.ran=true",
  text: `A comet that its finders named ${MARKUP} passed close to the Earth on Sunday.
${CHESS.text}`,
};

const box = (page) => page.locator("gistwire-brief").getByRole("region");
const days = (page) => box(page).locator("time").allTextContents();
const stored = (page) => page.evaluate(() => Object.values(localStorage));
const read = (page) => expect.poll(() => stored(page), PATIENTLY).toHaveLength(1);
const reload = (page) => page.reload().then(() => settled(page));

describeInBrowser("<gistwire-brief>", () => {
  const embedding = useEmbedding();
  const { publish, visit } = embedding;

  async function publishFeed(...later) {
    embedding.site.files["/feed.xml"] = rss([FIRE, CAUSE, COMET, ...later]);
    await refreshFeeds(embedding.worker.origin);
  }
  beforeAll(() => publishFeed());

  test("shows a brief with its sources on a phone, under a strict policy", async () => {
    const page = await visit({ body: element() }, PHONE);
    const first = page.getByRole("region", { name: "granary fire" }).getByRole("listitem").first();
    expect(await first.textContent()).toMatch(/^A fire at the Oxley.* Mock News, Mar 2, 2026$/);
    expect(await first.getByRole("link").getAttribute("href")).toBe("https://news.example/fire");
    expect(await scrollsSideways(page)).toBe(false);
    expect(page.problems).toEqual([]);
  });

  test("shows a timeline by day, whatever the reader's time zone", async () => {
    const page = await visit({ body: element("timeline") }, { timezoneId: "Pacific/Honolulu" });
    await settled(page);
    expect((await days(page)).slice(0, 2)).toEqual(["Mar 2, 2026", "Mar 3, 2026"]);
  });

  test("after a visit there is nothing new, and the keyboard brings the story back", async () => {
    const page = await visit({ body: element() });
    const story = await box(page).textContent();
    await read(page);
    await reload(page);
    expect(await box(page).textContent()).toContain("Nothing new");
    await page.getByRole("link", { name: "Sport" }).focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect.poll(() => box(page).textContent(), PATIENTLY).toBe(story);
    expect(await box(page).evaluate((it) => it.matches(":focus"))).toBe(true);
  });

  test("a returning reader gets only what was published since", async () => {
    const page = await visit({ body: element() });
    await read(page);
    await publishFeed(REBUILD);
    await reload(page);
    expect(await days(page)).toEqual(["Mar 5, 2026"]);
  });

  test("news stays unread until its box has been on screen", async () => {
    const page = await visit({ body: element(), css: "figure { height: 300vh }" });
    await settled(page);
    await reload(page);
    expect(await stored(page)).toEqual([]);
    await box(page).scrollIntoViewIfNeeded();
    await read(page);
  });

  test("a box that loads again during a visit keeps its news", async () => {
    const page = await visit({ body: element() });
    await read(page);
    await page.locator("gistwire-brief").evaluate((it) => it.setAttribute("heading", "Latest"));
    expect(await page.getByRole("region", { name: "Latest" }).textContent()).toContain("Oxley");
  });

  test("with since, every reader gets the same and nothing is stored", async () => {
    const page = await visit({ body: element('since="2026-03-03"') });
    await settled(page);
    await reload(page);
    expect((await days(page))[0]).toBe("Mar 3, 2026");
    expect(await stored(page)).toEqual([]);
  });

  test("starts again when the stored position is damaged", async () => {
    const page = await visit({ body: element() });
    await read(page);
    await page.evaluate(() => localStorage.setItem(localStorage.key(0), "s9.damaged"));
    await reload(page);
    expect(await box(page).textContent()).toContain("A fire at the Oxley granary");
  });

  test("works in a browser that refuses storage", async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    });
    await page.goto(publish({ body: element() }));
    expect(await box(page).textContent()).toContain("Oxley");
    expect(page.problems).toEqual([]);
  });

  test("shows markup in a feed as text, and makes no link of a script address", async () => {
    const page = await visit({ body: element("", "comet") });
    expect(await box(page).textContent()).toContain(MARKUP);
    expect(await box(page).locator("img, b, a").count()).toBe(0);
  });

  test.each([
    ["a topic with no news", element("", "volcano"), "empty"],
    ["no topic", element("", ""), "empty"],
    ["a bad option", element('words="-1"'), "error"],
  ])("takes no room with %s", async (_, body, state) => {
    const page = await visit({ body });
    expect(await settled(page)).toBe(state);
    expect(await page.locator("gistwire-brief").boundingBox()).toMatchObject({ height: 0 });
    expect(page.problems).toEqual([]);
  });
});
