import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { STORIES } from "../../support/stories.js";
import { METHODS, run, textsOf } from "../../support/summaries.js";

const QUERIES = {
  en: { quake: "earthquake", football: "league title", bank: "interest rates" },
  zh: { quake: "地震", football: "足球联赛", bank: "利率" },
  "zh-Hant": { quake: "地震", football: "足球聯賽", bank: "通货膨胀" },
  de: { quake: "Erdbeben", football: "Meister", bank: "Inflation" },
  fr: { quake: "seisme", football: "championnat", bank: "banque centrale" },
};

const FORMS = {
  "separate documents": (texts) => ({ documents: texts.map((text) => ({ text })) }),
  "one text": (texts) => ({ text: texts.join("\n\n") }),
  "one text, a paragraph each": (texts) => ({
    text: texts.map((text) => text.replaceAll("\n\n", " ")).join("\n\n"),
  }),
  "one text of first paragraphs": (texts) => ({
    text: texts.map((text) => text.split("\n")[0]).join("\n\n"),
  }),
};

function expectOnlyFrom(story, result) {
  expect(result.status).toBe("ok");
  expect(textsOf(result).filter((text) => !story.includes(text))).toEqual([]);
}

describe.each(Object.entries(FORMS))("three stories as %s", (_, mix) => {
  const cases = Object.entries(QUERIES).flatMap(([language, queries]) =>
    Object.entries(queries).map(([story, query]) => [query, language, story]),
  );

  test.each(cases)("%s (%s) is answered from its story alone", (query, language, story) => {
    const request = { ...mix(Object.values(STORIES[language])), query };
    for (const length of [{ sentences: 2 }, { sentences: 8 }, { words: 100 }]) {
      expectOnlyFrom(STORIES[language][story], run({ ...request, length }));
    }
  });

  test.each([
    ["seismic disaster", "en", "quake"],
    ["soccer match", "en", "football"],
    ["monetary policy", "en", "bank"],
    ["金融", "zh", "bank"],
    ["体育比赛", "zh", "football"],
  ])("%s finds its story without sharing a word", (query, language, story) => {
    const result = run({ ...mix(Object.values(STORIES[language])), query });
    expectOnlyFrom(STORIES[language][story], result);
  });

  test.each([
    ["chocolate cake recipe", "en"],
    ["opera premiere", "en"],
    ["Mars space probe", "en"],
    ["software patent lawsuit", "en"],
    ["Zxqvy", "en"],
    ["巧克力蛋糕", "zh"],
    ["火星探測器", "zh-Hant"],
    ["Schokolade", "de"],
    ["recette de gâteau", "fr"],
  ])("%s matches nothing", (query, language) => {
    const result = run({ ...mix(Object.values(STORIES[language])), query });
    expect(result).toMatchObject({ status: "no-match", summary: "", sentences: [], keywords: [] });
  });
});

test.each(Object.entries(QUERIES.en))(
  "the %s story is found in a text with no breaks",
  (story, query) => {
    const text = Object.values(STORIES.en).join(" ").replaceAll("\n\n", " ");
    expectOnlyFrom(STORIES.en[story], run({ text, query, length: { words: 100 } }));
  },
);

describe.each(METHODS)("%s", (method) => {
  const request = { ...FORMS["separate documents"](Object.values(STORIES.en)), method };

  test("is steered by a query, and by a narrative alone", () => {
    expectOnlyFrom(STORIES.en.bank, run({ ...request, query: "inflation" }));
    const narrative = "Describe the damage done by the earthquake and the work of the rescuers.";
    expectOnlyFrom(STORIES.en.quake, run({ ...request, narrative }));
  });

  test("says when nothing matches", () => {
    expect(run({ ...request, query: "chocolate cake" }).status).toBe("no-match");
  });
});

describe("a query about one side of an article", () => {
  test.each([
    ["hospitals", STORIES.en.quake, "Hospitals in Varda"],
    ["LANDSLIDE", STORIES.en.quake, "Landslides set off"],
    ["What happens to mortgages?", STORIES.en.bank, "mortgage holders"],
    ["帐篷", STORIES.zh.quake, "帐篷"],
    ["帳篷", STORIES.zh.quake, "帐篷"],
    ["Zelte", STORIES.de.quake, "Zelte"],
    ["hôpitaux", STORIES.fr.quake, "hôpitaux"],
  ])("%s gets the sentence that tells of it", (query, text, part) => {
    expect(run({ text, query, length: { sentences: 1 } }).summary).toContain(part);
  });

  const text =
    "市议会周一通过了年度预算。两家图书馆将缩短开放时间。大雪导致高速公路封闭。新建的污水处理厂明年投产。";
  test.each([
    ["书", "图书馆"],
    ["書", "图书馆"],
    ["雪", "大雪"],
    ["图书", "图书馆"],
    ["高速", "高速公路"],
    ["处理", "污水处理厂"],
  ])("%s is found inside %s", (query, word) => {
    expect(run({ text, query, length: { sentences: 1 } }).summary).toContain(word);
  });

  test("a character that the text lacks matches nothing", () => {
    expect(run({ text, query: "猫" }).status).toBe("no-match");
  });

  test("a German word is found inside a compound", () => {
    const result = run({ text: STORIES.de.bank, query: "Preise", length: { sentences: 1 } });
    expect(result.summary).toContain("Verbraucherpreise");
  });
});

test("one word of a query, in another sense, is no match", () => {
  const text = `${STORIES.en.quake} A bus crash on the road slowed the rescuers.`;
  expect(run({ text, query: "stock market crash" }).status).toBe("no-match");
  expect(run({ text, query: "bus crash" }).status).toBe("ok");
});

describe("a query with no content word", () => {
  test.each(["", "  ", "?!", "the", "what about it?"])("%j asks for a plain summary", (query) => {
    const text = STORIES.en.quake;
    expect(run({ text, query }).summary).toBe(run({ text }).summary);
  });

  test.each(["The Who", "May", "WHO"])("%s is still found where it is a name", (query) => {
    const named = `Fans cheered ${query} at the airport on Friday.`;
    const documents = [{ text: STORIES.en.bank }, { text: named }];
    expect(run({ documents, query }).summary).toBe(named);
  });

  test("gives way to the narrative", () => {
    const documents = Object.values(STORIES.en).map((text) => ({ text }));
    expectOnlyFrom(STORIES.en.bank, run({ documents, query: "the", narrative: "inflation" }));
  });
});

test.each([
  ["power line", "A fallen power line"],
  ["homes destroyed", "destroyed"],
])("among reports of one story, %s gets the sentence that tells of it", (query, wanted) => {
  const request = JSON.parse(readFileSync("samples/wildfire.json", "utf8"));
  expect(run({ ...request, query, length: { sentences: 1 } }).summary).toContain(wanted);
});

test.each([
  [
    "雪",
    "市政府今天公布了明年的财政预算。气象部门今天下午召开新闻发布会，向各区县通报了本周后半段到下周初的天气形势，并提醒市民防范暴雪。",
    "暴雪",
  ],
  [
    "Preise",
    "Der Stadtrat tagte am Montag. Nach Angaben des Statistischen Landesamtes vom Dienstag stiegen im Herbst die Verbraucherpreise.",
    "Verbraucherpreise",
  ],
])("%s is found inside a word at the end of a long sentence", (query, text, word) => {
  expect(run({ text, query, length: { sentences: 1 } }).summary).toContain(word);
});
