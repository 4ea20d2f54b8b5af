import { expect, test } from "vitest";
import { CAUSE, CHESS, FIRE, REBUILD, rss } from "../support/feeds.js";
import {
  eventually,
  FEED,
  pageOf,
  READ_FEED,
  sourcesOf,
  startNewsroom,
} from "./briefs-publisher.js";

const q = "Oxley granary fire";
const DAY = 86_400_000;
const TEASER = { ...FIRE, text: "", teaser: "A fire has broken out at the Oxley granary." };
const PAGE = "https://news.example/fire";

const newsroom = await startNewsroom({ ARTICLE_DAYS: 7 });

const storedRows = async () =>
  (await newsroom.database.prepare("SELECT key, sequence, text FROM articles ORDER BY key").all())
    .results;

test("cron, queue and D1 lead to a brief, and the next brief holds only the news", async () => {
  newsroom.publish([CHESS, FIRE]);
  await newsroom.cron();
  const first = await newsroom.brief({ q });
  expect(sourcesOf(first)).toEqual(["fire"]);
  expect(first.sentences[0]).toMatchObject({
    source: "Mock News",
    title: FIRE.title,
    date: "2026-03-02T08:00:00.000Z",
    url: PAGE,
  });

  await newsroom.cron();
  expect(newsroom.requests).toEqual([`200 ${FEED}`, `304 ${FEED}`]);
  expect(await newsroom.brief({ q, since: first.cursor })).toMatchObject({
    status: "nothing-new",
    sentences: [],
  });

  const wireCopy = { ...FIRE, id: "copy", title: "Hundreds flee granary fire", date: CAUSE.date };
  newsroom.publish([CAUSE, wireCopy, CHESS, FIRE]);
  await newsroom.cron();
  const second = await newsroom.brief({ q, since: first.cursor });
  expect(sourcesOf(second)).toEqual(["cause"]);
  expect(second.summary).toContain("faulty grain dryer");
  expect((await newsroom.brief({ q, since: second.cursor })).status).toBe("nothing-new");
  expect((await newsroom.brief({ q: "volcano", since: second.cursor })).status).toBe("no-match");
});

test("the cursor finds an article that arrives late with an early date", async () => {
  newsroom.publish([REBUILD]);
  await newsroom.cron();
  const { cursor } = await newsroom.brief({ q });
  newsroom.publish([REBUILD, CAUSE]);
  await newsroom.cron();
  expect(sourcesOf(await newsroom.brief({ q, since: cursor }))).toEqual(["cause"]);
  expect(sourcesOf(await newsroom.brief({ q, since: "2026-03-04" }))).toEqual(["rebuild"]);
});

test("an edit gives only what it added, and one that changes no text gives nothing", async () => {
  newsroom.publish([FIRE]);
  await newsroom.cron();
  const { cursor } = await newsroom.brief({ q });
  newsroom.publish([{ ...FIRE, title: "Oxley blaze empties streets" }]);
  await newsroom.cron();
  expect(await newsroom.brief({ q, since: cursor })).toMatchObject({
    status: "nothing-new",
    cursor,
  });
  expect((await newsroom.brief({ q: "blaze" })).documents).toHaveLength(1);

  const addition =
    "Police later arrested a night watchman on suspicion of starting the granary fire.";
  newsroom.publish([{ ...FIRE, text: `${FIRE.text}\n${addition}` }]);
  await newsroom.cron();
  expect((await newsroom.brief({ q, since: cursor })).summary).toBe(addition);
  expect(await storedRows()).toHaveLength(1);
});

test("small edits to more articles than a brief reads do not hide a new one", async () => {
  const editions = (ending) =>
    Array.from({ length: 20 }, (_, id) => ({
      ...REBUILD,
      id,
      text: `${REBUILD.text.replace(/(\w+ \w+) /g, `$1 ${id} `)}${ending}`,
    }));
  newsroom.publish(editions(""));
  await newsroom.deliver(READ_FEED);
  const { cursor } = await newsroom.brief({ q });
  newsroom.publish([...editions("."), { ...CAUSE, title: "Faulty dryer blamed" }]);
  await newsroom.deliver(READ_FEED);
  expect(sourcesOf(await newsroom.brief({ q, since: cursor }))).toEqual(["cause"]);
});

test("a live page keeps few earlier texts, and an old cursor still misses nothing", async () => {
  const edition = (count) => ({
    ...FIRE,
    text: `${FIRE.text}\nCrews have pumped ${count} tankers of river water onto the granary fire.`,
  });
  const cursors = [];
  for (let count = 20; count < 35; count++) {
    newsroom.publish([edition(count)]);
    await newsroom.deliver(READ_FEED);
    cursors.push((await newsroom.brief({ q })).cursor);
  }
  const { summary } = await newsroom.brief({ q, since: cursors[2] });
  expect(summary).toBe("Crews have pumped 34 tankers of river water onto the granary fire.");
  const kept = newsroom.database.prepare("SELECT count(*) AS texts FROM earlier_texts");
  expect(await kept.first("texts")).toBe(11);
});

test("messages that are delivered twice, even at once, change nothing", async () => {
  newsroom.publish([CAUSE, FIRE]);
  await Promise.all([newsroom.deliver(READ_FEED), newsroom.deliver(READ_FEED)]);
  const rows = await storedRows();
  await newsroom.database.exec("UPDATE feeds SET etag = NULL; UPDATE articles SET fingerprint = 0");
  await newsroom.deliver(READ_FEED);
  expect(rows.map(({ key }) => key)).toEqual(["cause", "fire"]);
  expect(await storedRows()).toEqual(rows);
});

test("a failure midway stores nothing and has the message sent again", async () => {
  newsroom.publish([CAUSE, FIRE]);
  await newsroom.database.exec(
    "CREATE TRIGGER crash BEFORE INSERT ON feeds BEGIN SELECT RAISE(ABORT, 'crash'); END",
  );
  expect((await newsroom.deliver(READ_FEED)).retryMessages).toHaveLength(1);
  expect(await storedRows()).toEqual([]);
  await newsroom.database.exec("DROP TRIGGER crash");
  await newsroom.deliver(READ_FEED, 2);
  const lastError = { detail: expect.stringContaining("did not finish") };
  expect(await newsroom.statuses()).toMatchObject([{ state: "ok", articles: 2, lastError }]);
});

test("a dead or malformed feed shows in the status and loses nothing", async () => {
  expect(await newsroom.statuses()).toMatchObject([{ url: FEED, state: "waiting", articles: 0 }]);
  newsroom.publish([FIRE]);
  await newsroom.cron();
  const [{ lastSuccess }] = await newsroom.statuses();
  const cutShort = rss([CAUSE, FIRE]).slice(0, 600);
  for (const [content, detail] of [
    [500, "status 500"],
    [cutShort, "not a readable"],
  ]) {
    newsroom.serve(FEED, content);
    await newsroom.cron();
    const lastError = { detail: expect.stringContaining(detail) };
    expect(await newsroom.statuses()).toMatchObject([{ state: "failing", lastSuccess, lastError }]);
    expect(sourcesOf(await newsroom.brief({ q }))).toEqual(["fire"]);
  }
  newsroom.publish([CAUSE, FIRE]);
  expect((await newsroom.post("/v1/feeds/refresh")).status).toBe(202);
  await eventually(async () => {
    expect(await newsroom.statuses()).toMatchObject([
      { state: "ok", title: "Mock News", articles: 2 },
    ]);
  });
});

test("a large feed is fetched once, and stored over several invocations", async () => {
  newsroom.publish(Array.from({ length: 120 }, (_, id) => ({ ...FIRE, id })));
  await newsroom.cron();
  await eventually(async () => expect(await storedRows()).toHaveLength(120));
  expect(newsroom.requests).toEqual([`200 ${FEED}`]);
});

test("a teaser's page is fetched, tried again after a failure, and outlasts an edit", async () => {
  const texts = async () => (await storedRows()).map(({ text }) => text);
  const settled = (status) =>
    eventually(async () => expect(await newsroom.statuses()).toMatchObject([status]));
  newsroom.publish([TEASER]);
  newsroom.serve(PAGE, 503);
  await newsroom.cron();
  await settled({ pagesWaiting: 1, pageError: expect.stringContaining("503") });
  expect(await texts()).toEqual([TEASER.teaser]);

  newsroom.serve(PAGE, pageOf(FIRE.text));
  await newsroom.cron();
  await settled({ pagesWaiting: 0, pageError: null });
  const whole = [FIRE.text.replaceAll("\n", "\n\n")];
  expect(await texts()).toEqual(whole);

  newsroom.publish([{ ...TEASER, teaser: "The Oxley granary is burning." }]);
  newsroom.serve(PAGE, pageOf("Subscribe today to carry on reading this article and many more."));
  await newsroom.cron();
  await settled({ pagesWaiting: 0 });
  expect(await texts()).toEqual(whole);
});

test("a page on a host that is not allowed is never fetched, and the status says why", async () => {
  newsroom.publish([{ ...TEASER, link: "https://elsewhere.example/fire" }]);
  await newsroom.deliver(READ_FEED);
  expect((await newsroom.statuses())[0].pageError).toContain("ALLOWED_HOSTS");
  expect(newsroom.requests).toEqual([`200 ${FEED}`]);
});

test("articles expire after they were last seen in their feed", async () => {
  const age = (days) =>
    newsroom.database.exec(
      `UPDATE articles SET left_at = left_at - ${days * DAY}; UPDATE feeds SET succeeded_at = succeeded_at - ${days * DAY}`,
    );
  const keysAfterCron = async () => {
    await newsroom.cron();
    return (await storedRows()).map(({ key }) => key);
  };
  newsroom.publish([CAUSE, FIRE]);
  await newsroom.cron();
  newsroom.publish([CAUSE]);
  newsroom.serve(PAGE, pageOf(FIRE.text));
  await newsroom.cron();
  await age(6);
  expect(await keysAfterCron()).toEqual(["cause", "fire"]);
  await age(2);
  expect(await keysAfterCron()).toEqual(["cause"]);

  newsroom.serve(FEED, 500);
  await age(8);
  expect(await keysAfterCron()).toEqual([]);
  newsroom.publish([CAUSE]);
  expect(await keysAfterCron()).toEqual(["cause"]);
  await newsroom.database.exec("INSERT INTO search (search, rank) VALUES ('integrity-check', 1)");
});

test("articles of another analyzer version are indexed again, and are not news again", async () => {
  newsroom.publish([FIRE]);
  await newsroom.cron();
  const { cursor } = await newsroom.brief({ q });
  await newsroom.database.exec(
    "UPDATE articles SET analyzer = 0, title_terms = 'a', text_terms = 'b'",
  );
  expect((await newsroom.brief({ q: "granary" })).status).toBe("no-match");
  await newsroom.deliver({ kind: "reindex" });
  expect((await newsroom.brief({ q, since: cursor })).status).toBe("nothing-new");
});

test("articles of a feed that is no longer listed are not served", async () => {
  newsroom.publish([FIRE]);
  await newsroom.cron();
  await newsroom.database.exec("UPDATE articles SET feed = 'https://gone.example/feed.xml'");
  expect((await newsroom.brief({ q })).status).toBe("no-match");
});
