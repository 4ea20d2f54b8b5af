import fc from "fast-check";
import { expect, test } from "vitest";
import { dayNumber, fromClock } from "../../../core/brief/days.ts";
import { renderBrief } from "../../../core/brief/render.ts";
import { parseBriefOptions } from "../../../core/brief/request.ts";
import { parseSince } from "../../../core/brief/since.ts";
import { readFeed } from "../../../core/read/feed.ts";
import { DAY } from "../../../core/time.ts";
import { briefFromFeeds } from "../../../io/fetch/from-feeds.ts";
import { loadModel } from "../../../node/load-model.ts";
import { CAUSE, FIRE, rss } from "../../support/feeds.js";

const tz = "America/New_York";
const items = [
  { ...CAUSE, date: "2026-10-03T09:00:00-04:00" },
  { ...FIRE, date: "2026-10-02T20:30:00-04:00" },
];
const sources = {
  feeds: new Map([["feed", readFeed(rss(items))]]),
  errors: [],
  async readPage() {},
};
const brief = (options) => briefFromFeeds({ q: "granary fire", ...options }, sources, loadModel);

test("an evening in New York is listed and labelled under that day there", async () => {
  const days = ({ timeline }) => timeline.map(({ date }) => date);
  expect(days(await brief({ timeline: true }))).toEqual(["2026-10-03"]);
  expect(days(await brief({ timeline: true, tz }))).toEqual(["2026-10-02", "2026-10-03"]);
  for (const format of ["html", "markdown", "atom"]) {
    expect(renderBrief(await brief({ tz, format }), format)).toContain("Mock News, 2026-10-02");
  }
  expect((await brief({ tz, since: "2026-10-03" })).documents).toMatchObject([
    { title: CAUSE.title },
  ]);
});

test.each([
  ["today", "2026-03-08T05:00Z"],
  ["yesterday", "2026-03-07T05:00Z"],
  ["sunday", "2026-03-01T05:00Z"],
  ["12h", "2026-03-08T14:00Z"],
  ["2026-03-09", "2026-03-09T04:00Z"],
  ["2026-03-09T10:00:30", "2026-03-09T14:00:30Z"],
  ["9 March 2026 3:00 pm", "2026-03-09T19:00Z"],
  ["2026-03-09T10:00:00.000Z", "2026-03-09T10:00Z"],
  ["2026-03-09T10:00+01:00", "2026-03-09T09:00Z"],
  ["Mon, 09 Mar 2026 10:00:00 GMT", "2026-03-09T10:00Z"],
  ["1773050400", "2026-03-09T10:00Z"],
])("on the Sunday evening after New York's clocks went forward, %s is %s", (since, date) => {
  const now = Date.parse("2026-03-09T02:00Z");
  expect(parseSince({ since, tz }, "s1.", now)).toEqual({ time: Date.parse(date) });
});

test("a day starts at its first moment, also where the clocks change at midnight", () => {
  const zones = ["America/Santiago", "America/Havana", "Asia/Kathmandu", "Pacific/Kiritimati"];
  const days = fc.integer({ min: 20_454, max: 20_818 }); // Those of 2026.
  const startsThen = (zone, day) => {
    const start = fromClock(day * DAY, zone);
    expect([dayNumber(start - 1, zone), dayNumber(start, zone)]).toEqual([day - 1, day]);
  };
  fc.assert(fc.property(fc.constantFrom(...zones), days, startsThen), { seed: 1, numRuns: 3000 });
});

test.each(["Mars/Olympus", "New York", ""])("the zone '%s' is refused by name", (zone) => {
  expect(() => parseBriefOptions({ q: "fire", tz: zone })).toThrow(/^tz: give an IANA time zone/);
});

test("each day of a timeline opens with that day's event, whether or not it names the topic", async () => {
  const reports = [
    [
      "2026-10-01",
      "Harbour board opens inquiry into ferry contract",
      "The Varda harbour board voted on Thursday to open an inquiry into the ferry contract signed by Director Ines Calloway. The ferry contract is worth $40 million. Auditors say that no other bid was sought.",
    ],
    [
      "2026-10-09",
      "Harbour board dismisses Calloway",
      "The Varda harbour board voted on Friday to dismiss Director Ines Calloway. Her deputy takes over until May. The vote followed an inquiry into the ferry contract. Auditors found that the ferry contract had been awarded to her cousin.",
    ],
  ].map(([date, title, text], place) => ({
    date,
    title,
    text,
    id: `report-${place}`,
  }));
  const feeds = new Map([["feed", readFeed(rss(reports))]]);
  const request = { q: "ferry contract", timeline: true };
  const { timeline } = await briefFromFeeds(request, { ...sources, feeds }, loadModel);
  expect(timeline.map(({ summary }) => summary)).toEqual([
    expect.stringMatching(/^The Varda harbour board voted on Thursday to open/),
    expect.stringMatching(/^The Varda harbour board voted on Friday to dismiss/),
  ]);
});
