import { describe, expect, test } from "vitest";
import { CAUSE, FIRE, REBUILD } from "../support/feeds.js";
import { FEED, pageOf, sourcesOf, startNewsroom } from "./briefs-publisher.js";

const q = "Oxley granary fire";
const PAGE = "https://news.example/fire";
const TEASER = { ...FIRE, text: "", teaser: "A fire has broken out at the Oxley granary." };
const COSTLY = FIRE.text.replace("forced 400 people from their homes", "cost two million pounds");
const CORRECTED = COSTLY.replace("two million", "one million");

const newsroom = await startNewsroom({ PLAN: "free" }, { heldQueue: true });

async function refreshWith(items) {
  newsroom.publish(items);
  await newsroom.cronIn(0);
}
const quoted = async () => sourcesOf(await newsroom.brief({ q }));
const pageRequests = () => newsroom.requests.filter((line) => line.endsWith(PAGE));
const remove = (query) =>
  newsroom.fetch(`/v1/articles?${new URLSearchParams(query)}`, { method: "DELETE" });

test.each([
  [404, ["cause"]],
  [410, ["cause"]],
  [403, ["fire", "cause"]],
  [503, ["fire", "cause"]],
  [pageOf(FIRE.text), ["fire", "cause"]],
])(
  "when an article leaves its feed and its page gives %.3s, briefs quote %s",
  async (page, left) => {
    await refreshWith([CAUSE, FIRE]);
    expect(await quoted()).toEqual(["fire", "cause"]);
    newsroom.serve(PAGE, page);
    await refreshWith([CAUSE]);
    expect(await quoted()).toEqual(left);
  },
);

test("many retractions at once all take effect at that refresh, and spare the rest", async () => {
  await refreshWith(Array.from({ length: 30 }, (_, id) => ({ ...FIRE, id })));
  newsroom.serve("https://news.example/27", pageOf(FIRE.text));
  await refreshWith([CAUSE]);
  expect(await newsroom.statuses()).toMatchObject([{ articles: 2 }]);
});

test("a quoted article that is taken down after it rolled off leaves within six hours", async () => {
  newsroom.serve(PAGE, pageOf(FIRE.text));
  await refreshWith([FIRE]);
  await refreshWith([CAUSE]);
  expect(await quoted()).toContain("fire");
  newsroom.serve(PAGE, 410);
  await newsroom.cronIn(5.6);
  expect(await quoted()).toEqual(["cause"]);
});

test("a tombstone removes its article, though the page is still there", async () => {
  const entry = ({ id, title, text }) =>
    `<entry><id>${id}</id><title>${title}</title><link href="/${id}"/><content>${text}</content></entry>`;
  const atom = (content) =>
    `<feed xmlns="http://www.w3.org/2005/Atom" xmlns:at="http://purl.org/atompub/tombstones/1.0">
      <title>Mock News</title>${entry(CAUSE)}${content}</feed>`;
  newsroom.serve(PAGE, pageOf(FIRE.text));
  newsroom.serve(FEED, atom(entry(FIRE)));
  await newsroom.cronIn(0);
  expect(await quoted()).toContain("fire");
  newsroom.serve(FEED, atom('<at:deleted-entry ref="fire" when="2026-03-04T00:00:00Z"/>'));
  await newsroom.cronIn(0);
  expect(await quoted()).toEqual(["cause"]);
});

test.each(["url", "id"])("an article that is removed by its %s never comes back", async (name) => {
  await refreshWith([CAUSE, FIRE]);
  const [fire] = (await newsroom.brief({ q })).documents;
  expect(await (await remove({ [name]: fire[name] })).json()).toEqual({ removed: 1 });
  expect(await quoted()).toEqual(["cause"]);
  await refreshWith([REBUILD, CAUSE, { ...FIRE, text: CORRECTED }]);
  expect(await quoted()).toEqual(["cause", "rebuild"]);
  await newsroom.database.exec("INSERT INTO search (search, rank) VALUES ('integrity-check', 1)");
});

test("a removal must name one article", async () => {
  for (const query of [{}, { url: "fire" }, { url: PAGE, id: "a" }]) {
    expect((await remove(query)).status).toBe(400);
  }
  expect(await (await remove({ id: "unknown" })).json()).toEqual({ removed: 0 });
});

test.each([
  ["has teasers", [TEASER], [TEASER]],
  [
    "has moved on",
    [{ ...FIRE, text: COSTLY }],
    [{ ...FIRE, id: "other", title: "", text: "Rain." }],
  ],
])("a figure corrected on the page arrives when the feed %s", async (_, before, after) => {
  newsroom.serve(PAGE, pageOf(COSTLY));
  await refreshWith(before);
  await refreshWith(after);
  const first = await newsroom.brief({ q });
  expect(first.summary).toContain("two million");
  newsroom.serve(PAGE, pageOf(CORRECTED));
  await newsroom.cronIn(5.6);
  for (const since of ["", first.cursor]) {
    const { summary } = await newsroom.brief({ q, since });
    expect(summary).toContain("one million");
    expect(summary).not.toContain("two million");
  }
});

test("a page is checked conditionally, every six hours, and only while it is quoted", async () => {
  newsroom.serve(PAGE, pageOf(FIRE.text));
  await refreshWith([TEASER]);
  await newsroom.cronIn(6);
  expect(pageRequests()).toEqual([`200 ${PAGE}`]);
  await quoted();
  for (const hours of [6, 7, 12, 48]) await newsroom.cronIn(hours);
  expect(pageRequests()).toEqual([`200 ${PAGE}`, `304 ${PAGE}`, `304 ${PAGE}`]);
});

test("a refresh checks only as many pages as the Free plan's queue allows", async () => {
  await refreshWith(Array.from({ length: 30 }, (_, id) => ({ ...FIRE, id })));
  await newsroom.database.exec(`UPDATE articles SET from_page = 1, quoted_at = ${Date.now()}`);
  const checks = async (hours) =>
    (await newsroom.cronIn(hours)).filter(({ again }) => again).length;
  expect([await checks(6), await checks(6.5), await checks(7)]).toEqual([20, 10, 0]);
});

test("a check leaves an item's own text alone when its link leads to another article", async () => {
  newsroom.serve(PAGE, pageOf(REBUILD.text));
  await refreshWith([FIRE]);
  await refreshWith([CAUSE]);
  const { cursor } = await newsroom.brief({ q });
  await newsroom.cronIn(6);
  expect(pageRequests()).toHaveLength(2);
  expect(await newsroom.brief({ q, since: cursor })).toMatchObject({ status: "nothing-new" });
});

describe("an item that is dated 2072", () => {
  const report = (id, date, toll) => {
    const text = `The quarry collapse killed ${toll} workers, officials said.`;
    return { id, date, title: "Quarry collapse", text, link: "" };
  };
  const quarry = () => newsroom.brief({ q: "quarry" });

  test("is dated when it was first seen, whatever edits follow", async () => {
    await refreshWith([report("a", "2072-12-10", 3)]);
    const [{ date }] = (await quarry()).documents;
    expect(Date.parse(date)).toBeLessThanOrEqual(Date.now());
    await refreshWith([report("a", "2072-12-11", 4)]);
    expect((await quarry()).documents).toMatchObject([{ date }]);
  });

  test("hides no real update, even when it is stored after it", async () => {
    const others = Array.from({ length: 60 }, (_, id) => ({ ...FIRE, id, date: "2026-12-12" }));
    await refreshWith([report("a", "2072-12-10", 3), ...others, report("b", "2026-12-11", 14)]);
    expect((await quarry()).summary).toContain("14 workers");
  });

  test("is still later than what came at an earlier refresh", async () => {
    await refreshWith([report("a", "2026-12-11", 3)]);
    await refreshWith([report("b", "2072-12-10", 14), report("a", "2026-12-11", 3)]);
    expect((await quarry()).summary).toContain("14 workers");
  });
});
