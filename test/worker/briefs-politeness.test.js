import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { FIRE, rss } from "../support/feeds.js";
import { FEED, pageOf, startNewsroom } from "./briefs-publisher.js";

const SITE = "https://news.example";
const ROBOTS = `${SITE}/robots.txt`;
const teaser = (id) => ({
  ...FIRE,
  id,
  text: "",
  teaser: "A fire broke out at the Oxley granary.",
});
const busy = (status, wait) => () =>
  new Response(null, { status, headers: { "retry-after": wait } });

const vars = { CONTACT: "desk@reader.example\n", ALLOWED_HOSTS: ["news.example"] };
const newsroom = await startNewsroom(vars, { heldQueue: true });

/** Fires the cron trigger at each of the hours, and gives those at which the URL was asked for. */
async function hoursAsked(url, hours) {
  const asked = [];
  for (const hour of hours) {
    newsroom.requests.length = 0;
    await newsroom.cronIn(hour);
    if (newsroom.requests.some((line) => line.endsWith(url))) asked.push(hour);
  }
  return asked;
}

const briefFromFeeds = (feeds) => newsroom.post("/v1/brief", { q: "granary fire", feeds });

test("a feed that answers 410 is left alone until the operator asks for it", async () => {
  newsroom.serve(FEED, 410);
  expect(await hoursAsked(FEED, [0, 1, 1000])).toEqual([0]);
  expect(await newsroom.statuses()).toMatchObject([{ state: "gone" }]);
  newsroom.publish([FIRE]);
  await newsroom.post("/v1/feeds/refresh");
  await newsroom.cronIn(0);
  expect(await newsroom.statuses()).toMatchObject([{ state: "ok", articles: 1 }]);
});

test.each([
  [429, "7200"],
  [503, new Date(Date.now() + 7_200_000).toUTCString()],
])("a feed that answers %d with Retry-After is not asked before then", async (status, wait) => {
  newsroom.serve(FEED, busy(status, wait));
  expect(await hoursAsked(FEED, [0, 0.5, 1.5, 2.1])).toEqual([0, 2.1]);
  expect(await (await newsroom.post("/v1/feeds/refresh")).json()).toEqual({ queued: 0 });
});

test("a failing feed is tried less and less often, and as usual once it works", async () => {
  newsroom.serve(FEED, 500);
  // Each wait is counted from the real time of the last failure.
  const hours = [0, 0.1, 0.2, 0.6, 1, 1.6, 3, 3.6, 7, 7.6, 7.7];
  expect(await hoursAsked(FEED, hours)).toEqual([0, 0.1, 0.6, 1.6, 3.6, 7.6, 7.7]);
  expect(await newsroom.statuses()).toMatchObject([{ nextAttempt: expect.any(String) }]);
  newsroom.publish([FIRE]);
  expect(await hoursAsked(FEED, [8, 0])).toEqual([8, 0]);
});

test.each([
  [410, [0]],
  [500, [0, 1, 2]],
])("a teaser's page that answers %d is tried at the hours %j", async (status, hours) => {
  newsroom.publish([teaser("a")]);
  newsroom.serve(`${SITE}/a`, status);
  expect(await hoursAsked(`${SITE}/a`, [0, 1, 2, 3])).toEqual(hours);
});

test("a page's Retry-After pauses its site's pages, and costs them no tries", async () => {
  newsroom.publish([teaser("a"), teaser("b")]);
  for (const id of ["a", "b"]) newsroom.serve(`${SITE}/${id}`, busy(429, "14400"));
  for (const hours of [0, 1, 2, 3]) await newsroom.cronIn(hours);
  expect(newsroom.requests.filter((line) => line.startsWith("429"))).toHaveLength(1);
  for (const id of ["a", "b"]) newsroom.serve(`${SITE}/${id}`, pageOf(FIRE.text));
  await newsroom.cronIn(4.1);
  expect(newsroom.requests.filter((line) => /^200 .*\/[ab]$/.test(line))).toHaveLength(2);
});

test.each([
  ["ingest", () => newsroom.cronIn(0)],
  ["a brief from feeds", () => briefFromFeeds([FEED])],
])("%s reads robots.txt once, and obeys it through redirects", async (_, run) => {
  newsroom.serve(ROBOTS, "User-agent: *\nAllow: /\n\nUser-agent: gistwire\nDisallow: /private");
  newsroom.publish([teaser("open"), teaser("private"), teaser("moved")]);
  newsroom.serve(`${SITE}/open`, pageOf(FIRE.text));
  newsroom.serve(`${SITE}/moved`, () => Response.redirect(`${SITE}/private`));
  await run();
  expect(newsroom.requests.toSorted()).toEqual([
    `200 ${FEED}`,
    `200 ${SITE}/open`,
    `200 ${ROBOTS}`,
    `302 ${SITE}/moved`,
  ]);
});

test("no page is fetched while robots.txt is down, and it is read again after a day", async () => {
  newsroom.publish([teaser("a")]);
  newsroom.serve(ROBOTS, 500);
  expect(await hoursAsked(`${SITE}/a`, [0])).toEqual([]);
  newsroom.serve(ROBOTS, 404);
  expect(await hoursAsked(`${SITE}/a`, [0])).toEqual([0]);
  newsroom.publish([teaser("b")]);
  expect(await hoursAsked(ROBOTS, [1, 25])).toEqual([25]);
});

test("requests name the version and the operator, and ask for no Markdown", async () => {
  const seen = [];
  const noting = (body) => (request) => {
    seen.push(request.headers);
    return new Response(body, { headers: { "content-type": "text/html" } });
  };
  newsroom.serve(FEED, noting(rss([teaser("a")])));
  newsroom.serve(ROBOTS, noting(""));
  newsroom.serve(`${SITE}/a`, noting(pageOf(FIRE.text)));
  await newsroom.cronIn(0);
  const agent = `gistwire/${manifest.version} (+desk@reader.example)`;
  expect(seen.map((headers) => headers.get("user-agent"))).toEqual([agent, agent, agent]);
  expect(seen.map((headers) => headers.get("accept")).join()).not.toContain("markdown");
});

test("no more than six requests wait at once", async () => {
  let [waiting, most] = [0, 0];
  const slowly = (body) => async () => {
    most = Math.max(most, ++waiting);
    await sleep(200);
    waiting--;
    return new Response(body, { headers: { "content-type": "text/html" } });
  };
  const feeds = Array.from({ length: 10 }, (_, id) => {
    newsroom.serve(`${SITE}/${id}`, slowly(pageOf(FIRE.text)));
    newsroom.serve(`${SITE}/${id}.xml`, slowly(rss([teaser(id)])));
    return `${SITE}/${id}.xml`;
  });
  expect((await briefFromFeeds(feeds)).status).toBe(200);
  expect(newsroom.requests.length).toBeGreaterThan(17);
  expect(most).toBeLessThanOrEqual(6);
});

test("a first ingest of 300 items fetches the feed once, and keeps their order", async () => {
  const ids = Array.from({ length: 300 }, (_, id) => `${id}`);
  newsroom.publish(ids.map((id) => ({ ...FIRE, id })).reverse());
  await newsroom.cronIn(0);
  expect(newsroom.requests).toEqual([`200 ${FEED}`]);
  const keys = await newsroom.database.prepare("SELECT key FROM articles ORDER BY arrival").raw();
  expect(keys.flat()).toEqual(ids);
});

test("a share that keeps failing is dropped, and the feed is read afresh", async () => {
  newsroom.publish([FIRE]);
  await newsroom.database.exec(`INSERT INTO backlog (feed, share) VALUES ('${FEED}', 'damaged')`);
  const task = { kind: "backlog", feed: FEED };
  expect((await newsroom.deliver(task, 2)).retryMessages).toHaveLength(1);
  expect((await newsroom.deliver(task, 3)).retryMessages).toEqual([]);
  await newsroom.cronIn(1);
  expect(await newsroom.statuses()).toMatchObject([{ state: "ok", articles: 1 }]);
});
