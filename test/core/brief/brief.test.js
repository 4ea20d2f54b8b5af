import { parseAtomFeed } from "feedsmith";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { composeBrief } from "../../../core/brief/brief.ts";
import { feedArchive } from "../../../core/brief/feed-archive.ts";
import { renderBrief } from "../../../core/brief/render.ts";
import { parseSince } from "../../../core/brief/since.ts";
import { readFeed } from "../../../core/read/feed.ts";
import { loadModel } from "../../../node/load-model.ts";
import { CAUSE, CHESS, FIRE, REBUILD, rss } from "../../support/feeds.js";

const english = await loadModel("en");

function brief(items, options = {}, incomplete = false) {
  const request = { q: "Oxley granary fire", ...options };
  const feeds = new Map([["feed", readFeed(rss(items))]]);
  const archive = feedArchive({ feeds, incomplete, readPage: async () => {} }, request);
  return composeBrief(request, archive, { modelFor: async () => english });
}

const sourcesOf = ({ sentences }) => [...new Set(sentences.map(({ url }) => url.split("/").pop()))];

describe("a brief from feeds", () => {
  test("keeps to its topic and budget, and its offsets lead to its sentences", async () => {
    const { sentences, documents, summary } = await brief([CHESS, CAUSE, FIRE], { words: 60 });
    expect(sourcesOf({ sentences })).toEqual(["fire", "cause"]);
    expect(summary.split(" ").length).toBeLessThanOrEqual(60);
    for (const { text, document, start, end } of sentences) {
      expect(documents[document].text.slice(start, end)).toBe(text);
    }
  });

  test.each(["html", "markdown"])("in %s, a list's items share one bullet", async (format) => {
    const list = "- The Oxley granary fire was arson.\n- The granary fire killed two people.";
    const text = `A fire closed the Oxley granary on Monday.\nThese claims are false:\n${list}`;
    expect(renderBrief(await brief([{ ...FIRE, text }]), format)).toContain(
      "false: The Oxley granary fire was arson; The granary fire killed two people.",
    );
  });

  test("tells no match from nothing new", async () => {
    expect((await brief([CHESS])).status).toBe("no-match");
    expect((await brief([FIRE], { q: "forest fire" })).status).toBe("no-match");
    expect((await brief([CHESS, FIRE], { since: "2026-03-03" })).status).toBe("nothing-new");
  });

  test("finds a story by a near synonym, but not by one word that it shares", async () => {
    expect(sourcesOf(await brief([CHESS, FIRE], { q: "Oxley blaze" }))).toEqual(["fire"]);
    expect((await brief([CHESS, FIRE], { q: "Oxley election" })).status).toBe("no-match");
    expect((await brief([CHESS, FIRE], { q: "Zembla fire" })).status).toBe("no-match");
  });

  test("has a cursor that finds late articles and additions, and nothing else", async () => {
    const { cursor: since } = await brief([REBUILD]);
    expect((await brief([REBUILD, CHESS], { since })).status).toBe("nothing-new");
    expect(sourcesOf(await brief([REBUILD, CAUSE], { since }))).toEqual(["cause"]);
    const addition =
      "A memorial garden will be planted where the granary fire began, beside the canal.";
    const edited = { ...REBUILD, text: `${REBUILD.text}\n${addition}` };
    expect((await brief([edited], { since })).summary).toBe(addition);
  });

  test("has a cursor that grows by little for each of many articles", async () => {
    const edition = (_, id) => ({ ...FIRE, id, text: FIRE.text.replaceAll(".", ` (${id}).`) });
    const items = Array.from({ length: 200 }, edition);
    const { cursor: since } = await brief(items);
    expect(since.length).toBeLessThan(3000);
    expect(await brief(items, { since })).toMatchObject({ status: "nothing-new", documents: [] });
  });

  test("remembers a feed's articles while that feed is down", async () => {
    const first = await brief([CAUSE, FIRE]);
    const { cursor: since } = await brief([FIRE], { since: first.cursor }, true);
    expect((await brief([CAUSE, FIRE], { since })).status).toBe("nothing-new");
  });

  test("finds the one new story among more wire copies than it reads", async () => {
    const copies = Array.from({ length: 40 }, (_, id) => ({ ...FIRE, id, date: "2026-03-09" }));
    const result = await brief([...copies, CAUSE]);
    expect(sourcesOf(result)).toContain("cause");
    expect(new Set(result.sentences.map(({ text }) => text)).size).toBe(result.sentences.length);
    expect(result.omitted).toBe(41 - result.documents.length);
  });

  test("lets no item that is dated 2072 beat a real update", async () => {
    const report = (id, title, date, toll) => {
      return {
        id,
        title,
        date,
        text: `The quarry collapse killed ${toll} workers, officials said.`,
      };
    };
    const items = [
      report(0, "Quarry collapse", "2072-12-10T12:00Z", 3),
      report(1, "Quarry toll rises", "2026-12-11T12:00Z", 14),
    ];
    const result = await brief(items, { q: "quarry" });
    expect(result.summary).toContain("14 workers");
    expect(JSON.stringify(result.documents)).not.toContain("2072");
  });

  test("as a timeline, has lines for each day that adds something", async () => {
    const repeat = { ...FIRE, id: "repeat", date: "2026-03-04" };
    const { timeline } = await brief([REBUILD, repeat, CHESS, CAUSE, FIRE], { timeline: true });
    expect(timeline.map((day) => [day.date, day.sentences.length, ...sourcesOf(day)])).toEqual([
      ["2026-03-02", 2, "fire"],
      ["2026-03-03", 2, "cause"],
      ["2026-03-05", 2, "rebuild"],
    ]);
  });
});

describe("a timeline would rather say less than say it again", () => {
  const WALKOUT =
    "Ferry crews in Marrow Bay walked out on Monday over pay and plans to cut 40 jobs.";
  const MEDIATOR = "A retired judge was appointed on Wednesday to mediate in the ferry strike.";
  const report = (id, day, text) => ({ id, title: "Ferry strike", date: `2026-03-0${day}`, text });
  const lastDayOf = async (...items) =>
    (await brief(items, { q: "ferry", timeline: true, words: 200 })).timeline.at(-1).summary;
  const thirdDay = (first, second) =>
    lastDayOf(report(1, 2, first), report(2, 4, `${MEDIATOR}\n${second}`));

  test.each([
    "Ferry crews walked out on Monday over pay and plans to cut 40 jobs.",
    "Ferry crews walked out over pay and plans to cut 40 jobs.",
  ])("it leaves out %s", async (again) => {
    expect(await thirdDay(WALKOUT, again)).toBe(MEDIATOR);
  });

  test.each([
    [WALKOUT, "Ferry crews walked out on Monday over pay and plans to cut 60 jobs."],
    [WALKOUT, "Ferry crews never walked out on Monday over pay and plans to cut 40 jobs."],
    [WALKOUT, "Ferry crews walked out on Tuesday over pay and plans to cut 40 jobs."],
    ["Ferry crews in Marrow Bay will accept the offer.", "Ferry crews accept the offer."],
    ["Ferry crews will on Friday accept the offer.", "Ferry crews accept the offer."],
    ["Ferry crews in Marrow Bay may accept the offer.", "Ferry crews accept the offer."],
    ["The ferry line plans to close the Tern route.", "The ferry line closed the Tern route."],
    ["Ferry fares in Marrow Bay rose by $4 a trip.", "Ferry fares rose by €4 a trip."],
    ["Ferry crews in Marrow Bay sued the owners.", "The owners sued ferry crews."],
  ])("after %s it keeps %s", async (first, second) => {
    expect(await thirdDay(first, second)).toContain(second);
  });

  const ENDED =
    "The five-day Marrow Bay ferry strike ended on Friday when crews accepted a rise from Sound Line.";
  const DETAILS = `Members voted by post, and their ballots were counted overnight at the harbour office.
The company has dropped its plan to cut the number of deckhands on night crossings.
Shops on Tern Island expect fresh milk and bread within a week, the chamber of commerce said.`;
  const AGAIN =
    "Ferry crews in Marrow Bay voted on Friday to end the strike that cut off Tern Island for a week.";
  const beside = (details, text, date = "2026-03-06") =>
    lastDayOf(
      { ...report(1, 6, `${ENDED}\n${details}`), title: "Ferry strike ends as crews accept rise" },
      { ...report(2, 6, text), title: "Ferry passengers are promised relief", date },
    );

  test("another report's word on the same event gets no place", async () => {
    expect((await beside(DETAILS, AGAIN)).match(/Friday/g)).toHaveLength(1);
  });

  test("a later report's does, as it may reverse the first in the first's own words", async () => {
    const details = `${DETAILS}\nA motion to prolong the stoppage was heard at noon.`;
    const reversal = AGAIN.replace("end", "prolong");
    expect(await beside(details, reversal, "2026-03-06T18:00Z")).toContain(reversal);
  });

  test.each([
    ["has a word of its own", DETAILS, AGAIN.replace("end", "prolong")],
    [
      "may conflict",
      "Crews voted by post, and the count cut short a week in which Tern Island had no boats.",
      AGAIN,
    ],
  ])("unless it %s", async (_, details, text) => {
    expect(await beside(details, text)).toContain(text);
  });
});

describe("what a publisher wrote stays text", async () => {
  const hostile = '<img src=x onerror=alert(1)> [a](javascript:b) **c** ]]> "d" &amp; \u0007';
  const plain = await brief([FIRE]);
  const link = 'https://news.example/a_(b)?c="d"&e';
  const sentence = { ...plain.sentences[0], text: hostile, source: hostile, url: link };
  const result = {
    ...plain,
    query: hostile,
    sentences: [sentence],
    documents: [{ id: "a", title: hostile }],
  };
  const escaped =
    "&lt;img src=x onerror=alert(1)&gt; [a](javascript:b) **c** ]]&gt; &quot;d&quot; &amp;amp;";
  const entry = () => parseAtomFeed(renderBrief(result, "atom")).entries[0];
  const pages = {
    html: () => renderBrief(result, "html"),
    markdown: () => new MarkdownIt({ html: true }).render(renderBrief(result, "markdown")),
    atom: () => entry().content.value,
  };

  test.each(Object.keys(pages))("in %s", (format) => {
    const html = pages[format]();
    expect(html).toContain(`<li>${escaped}`);
    expect(html).not.toMatch(/<img|<strong|href="javascript/);
    expect(html.match(/<a href="https:\/\/news\.example\/a_\(b\)\?c=[^"]+&amp;e">/g)).toHaveLength(
      1,
    );
  });

  test.each(Object.keys(pages))("and is given as it was edited, in %s", (format) => {
    const edited = { text: "A fire forced 400 people out.", ranges: [] };
    const output = renderBrief(
      { ...plain, sentences: [{ ...plain.sentences[0], edited }] },
      format,
    );
    expect(output).toContain(edited.text);
    expect(output).not.toContain("Monday");
  });

  test("in an Atom title", () => {
    expect(entry().title.value).toBe(hostile.slice(0, -2));
  });
});

describe("since", () => {
  const thursdayNoon = Date.parse("2026-03-05T12:00Z");

  test.each([
    ["2026-03-01", "2026-03-01T00:00Z"],
    ["2026-03-01T10:00:00 02:00", "2026-03-01T08:00Z"],
    ["12h", "2026-03-05T00:00Z"],
    ["3d", "2026-03-02T12:00Z"],
    ["yesterday", "2026-03-04T00:00Z"],
    ["Tuesday", "2026-03-03T00:00Z"],
    ["thursday", "2026-02-26T00:00Z"],
  ])("%s is %s", (since, date) => {
    expect(parseSince({ since }, "s1.", thursdayNoon)).toEqual({ time: Date.parse(date) });
  });

  test("refuses the other kind of cursor", () => {
    expect(() => parseSince({ since: "f1.0abcdef" }, "s1.")).toThrow("another kind of brief");
  });
});
