import { describe, expect, test } from "vitest";
import { STORIES } from "../../support/stories.js";
import { errorOf, run } from "../../support/summaries.js";
import { briefOf } from "../../support/topics.js";

const ARTICLES = {
  ...STORIES.en,
  budget:
    "Varda passed its budget on Friday. Rates of interest on the province's debt are low, and the budget builds a school.",
  trial:
    "A judge in Varda opened the trial of a builder on Friday. The trial concerns flats that fell in the earthquake.",
};
const NAMES = Object.keys(ARTICLES);
const documents = Object.values(ARTICLES).map((text) => ({ text }));

/** Each way of asking gives the names of the articles that were quoted. */
const WAYS = {
  summarize: (query) =>
    run({ documents, query, length: { words: 400 } }).sentences.map(
      ({ document }) => NAMES[document],
    ),
  brief: async (q) => {
    const items = NAMES.map((id) => ({ id, title: "", text: ARTICLES[id] }));
    const { sentences } = await briefOf(items, { q, words: 400 });
    return sentences.map(({ url }) => url.split("/").pop());
  },
};

describe.each(Object.entries(WAYS))("%s", (_, ask) => {
  test.each([
    ["Varda", ["budget", "quake", "trial"]],
    ["Varda -earthquake", ["budget"]],
    ["Varda -earthquakes -budget", []],
    ['Varda -"main road"', ["budget", "trial"]],
    ["interest rate", ["bank", "budget"]],
    ['"interest rate"', ["bank"]],
    ["“interest rates”", ["bank"]],
    ['"rate interest"', []],
    ["league title OR central bank", ["bank", "football"]],
    ["Zxqvy OR inflation", ["bank"]],
    ['"league title" OR Varda -earthquake', ["budget", "football"]],
    ["latest inflation news", ["bank"]],
  ])("%s", async (query, expected) => {
    expect([...new Set(await ask(query))].sort()).toEqual(expected);
  });

  test.each([
    '"inflation',
    "inflation -",
    "- inflation",
    "OR inflation OR",
    'inflation ""',
    'inflation -""',
    "inflation OR the",
    "inflation*",
    "(inflation)",
    "inflation'; --",
  ])("%s is read as the plain word", async (query) => {
    expect([...new Set(await ask(query))]).toEqual(["bank"]);
  });
});

test("a hyphen inside a word or before a figure excludes nothing", () => {
  const text = "The council met on Tuesday. The COVID-19 ward was -5 degrees all night.";
  for (const query of ["COVID-19", "-5 degrees"])
    expect(run({ text, query }).summary).toContain("ward");
});

test("a query that only excludes summarizes the rest", () => {
  expect(new Set(WAYS.summarize("-Varda"))).toEqual(new Set(["football", "bank"]));
});

test("a narrative has no syntax", () => {
  const narrative = 'Describe "the quake of the year" -earthquake damage, mostly';
  expect(run({ documents, narrative }).summary).toContain("earthquake struck");
});

test("too many alternatives are refused by name", () => {
  const query = Array.from({ length: 21 }, (_, place) => `topic${place}`).join(" OR ");
  expect(errorOf(() => run({ documents, query }))).toMatchObject({
    code: "invalid-request",
    message: "query: give at most 20 topics joined by OR, and as many phrases and exclusions",
  });
});
