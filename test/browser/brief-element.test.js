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
const comeBackLater = (page) =>
  page.evaluate(() => sessionStorage.clear()).then(() => reload(page));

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
    expect(await first.textContent()).toMatch(/^A fire at the Oxley.* · Mock News · Mar 2, 2026$/);
    expect(await first.getByRole("link").getAttribute("href")).toBe("https://news.example/fire");
    expect(await first.getByRole("link").textContent()).toBe(FIRE.title);
    expect(await scrollsSideways(page)).toBe(false);
    expect(page.problems).toEqual([]);
  });

  test.each([
    ["Pacific/Honolulu", "Mar 1, 2026"],
    ["Asia/Tokyo", "Mar 2, 2026"],
  ])("days are those of a reader in %s", async (timezoneId, day) => {
    for (const attributes of ["", "timeline"]) {
      const page = await visit({ body: element(attributes) }, { timezoneId });
      await settled(page);
      expect((await days(page))[0]).toBe(day);
    }
  });

  test("after a visit there is nothing new, and the keyboard brings the story back", async () => {
    const page = await visit({ body: element() });
    const story = await box(page).textContent();
    await read(page);
    await comeBackLater(page);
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
    await comeBackLater(page);
    expect(await days(page)).toEqual(["Mar 5, 2026"]);
  });

  test("news stays unread until all of it has been on screen for a moment", async () => {
    const page = await visit({ body: element(), css: "figure, footer { height: 300vh }" }, PHONE);
    await settled(page);
    const points = await box(page).getByRole("listitem").all();
    const stay = () => page.waitForTimeout(1500);
    await points[0].evaluate((it) => it.scrollIntoView(false));
    await stay();
    await points.at(-1).evaluate(async (it) => {
      it.scrollIntoView(false);
      await new Promise((resolve) => setTimeout(resolve, 50));
      scrollTo(0, 0);
    });
    await stay();
    expect(await stored(page)).toEqual([]);
    for (const point of points) await point.scrollIntoViewIfNeeded().then(stay);
    await read(page);
  });

  test("news that was read stays for the visit, and goes after half an hour away", async () => {
    const page = await visit({ body: element() });
    const story = await box(page).textContent();
    await read(page);
    await page.goto(publish({}));
    await page.goBack();
    expect(await box(page).textContent()).toBe(story);
    await page.clock.setFixedTime(Date.now() + 31 * 60_000);
    await reload(page);
    expect(await box(page).textContent()).toContain("Nothing new");
  });

  test("reading the brief leaves the timeline unread", async () => {
    const page = await visit({ body: element() });
    await read(page);
    await page.goto(publish({ body: element("timeline") }));
    expect(await box(page).textContent()).toContain("A fire at the Oxley granary");
  });

  test.each(["", "timeline"])("a position stored by 0.1.0 still holds (%#)", async (attributes) => {
    const { worker } = embedding;
    const { cursor } = await (await worker.fetch("/v1/brief?q=granary+fire")).json();
    const page = await visit({});
    const entry = [`gistwire:1:${worker.origin}/ granary fire`, cursor];
    await page.evaluate((entry) => localStorage.setItem(...entry), entry);
    await page.goto(publish({ body: element(attributes, "Granary fire") }));
    expect(await box(page).textContent()).toContain("Nothing new");
  });

  test("keeps its box when the whole story fails to load, and lets the reader try again", async () => {
    const page = await visit({ body: element() });
    await read(page);
    await comeBackLater(page);
    await page.route("**/v1/**", (route) => route.abort(), { times: 1 });
    await box(page).getByRole("button").click();
    await box(page).getByText("That did not load").waitFor();
    expect(await settled(page)).toBe("ready");
    await box(page).getByRole("button").click();
    await box(page).getByText("A fire at the Oxley granary").waitFor();
  });

  test("says when articles were omitted", async () => {
    const page = await newPage();
    await page.route("**/v1/**", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, json: { ...(await response.json()), omitted: 4 } });
    });
    await page.goto(publish({ body: element() }));
    expect(await box(page).textContent()).toContain("4 more articles were omitted.");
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
    await comeBackLater(page);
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
