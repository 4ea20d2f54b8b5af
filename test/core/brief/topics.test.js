import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CAUSE, CHESS, FIRE } from "../../support/feeds.js";
import { briefOf } from "../../support/topics.js";

const CASES = readFileSync("test/cases/brief-topics.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const idsOf = ({ documents }) => documents.map(({ url }) => url.split("/").pop()).sort();

test.each(CASES)("$id", async ({ feed, q, since, expect: wanted }) => {
  const { status, summary } = await briefOf(feed, { q, since });
  expect(status).toBe(wanted.status ?? "ok");
  for (const part of wanted.mustContain ?? []) expect(summary).toContain(part);
  for (const part of wanted.mustNotContain ?? []) expect(summary).not.toContain(part);
});

const MENTION = {
  id: "flu",
  title: "New flu strain reaches six countries",
  date: "2026-03-09",
  text: `A new strain of flu has reached six countries, the health agency said on Saturday.
It has killed 210 people since October. The agency advised against closing borders.
One case was found in Oxley last week. Vaccine trials begin in March.`,
};

test("a passing mention is no news of a topic that has articles of its own", async () => {
  const brief = await briefOf([MENTION, FIRE], { q: "Oxley", since: "2026-03-08" });
  expect(brief).toMatchObject({ status: "nothing-new", documents: [], omitted: 0 });
});

test("a passing mention is quoted alone when there is nothing else", async () => {
  const { summary } = await briefOf([MENTION, CHESS], { q: "Oxley" });
  expect(summary).toBe("One case was found in Oxley last week.");
});

test("many later mentions do not hide the articles on the topic", async () => {
  const mentions = Array.from({ length: 30 }, (_, id) => ({
    ...MENTION,
    id,
    text: MENTION.text.replaceAll(".", ` (${id}).`),
  }));
  for (const timeline of [false, true]) {
    expect(idsOf(await briefOf([...mentions, CAUSE, FIRE], { q: "Oxley", timeline }))).toEqual([
      "cause",
      "fire",
    ]);
  }
});

test("a near synonym finds its story", async () => {
  const text =
    "A retired baker won the county chess title on Wednesday after a final that lasted six hours. She beat a student in the last game.";
  const items = [{ ...CHESS, text }, FIRE];
  expect(idsOf(await briefOf(items, { q: "chess championship" }))).toEqual(["chess"]);
  expect((await briefOf(items, { q: "chess scandal" })).status).toBe("no-match");
});

test.each([
  [
    "Preise",
    "Die Verbraucherpreise sind im Herbst um sieben Prozent gestiegen, wie das Amt am Montag mitteilte.",
  ],
  ["землетрясение", "После землетрясения в провинции разрушены двенадцать домов, сообщили власти."],
  ["زلزال", "دمر الزلزال اثني عشر منزلا في المقاطعة صباح الاثنين."],
  ["deprem", "Depremde on iki ev yıkıldı ve yollar bir süre için trafiğe kapatıldı."],
])("%s is found in the form that its language gives it", async (q, text) => {
  const { summary } = await briefOf([{ id: "own", title: "", text }, FIRE], { q });
  expect(summary).toBe(text);
});
