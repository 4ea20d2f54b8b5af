import fc from "fast-check";
import { expect, test } from "vitest";
import { bCubed } from "../../../build-model/evaluate/b-cubed.ts";
import { groupStories } from "../../../core/index.ts";
import { LOCAL_NEWS } from "../../support/local-news.js";
import { chinese, english, errorOf } from "../../support/summaries.js";

const labels = LOCAL_NEWS.map(({ story }) => story);

test("B-cubed scores a worked example", () => {
  const { precision, recall } = bCubed([[0, 1, 2], [3]], ["a", "a", "b", "b"]);
  expect(precision).toBeCloseTo((2 / 3 + 2 / 3 + 1 / 3 + 1) / 4);
  expect(recall).toBeCloseTo((1 + 1 + 1 / 2 + 1 / 2) / 4);
});

test.each([
  ["the model", english],
  ["no model", undefined],
])("local events that share their words are mostly told apart, with %s", (_, model) => {
  const { precision, recall } = bCubed(groupStories(LOCAL_NEWS, model), labels);
  expect(precision).toBeGreaterThan(0.9);
  expect(recall).toBeGreaterThan(0.95);
});

test("an undated headline and a page join the articles on their story", () => {
  const documents = [
    ...LOCAL_NEWS,
    { title: "Kitchen fire closes Rosie's Diner" },
    { html: "<p>Rosie's Diner on Main Street is closed after a fire began in a fryer.</p>" },
  ];
  const story = groupStories(documents, english).find((group) => group.includes(labels.length));
  expect(story.map((index) => labels[index] ?? index - labels.length)).toEqual([
    "diner fire",
    "diner fire",
    0,
    1,
  ]);
});

test("a publisher's name at the end of headlines joins nothing", () => {
  const titles = ["Glassworks lays off ninety staff", "Otters return to city canal"];
  const documents = titles.map((title) => ({ title: `${title} - Quillhaven Evening Bugle` }));
  expect(groupStories(documents, english)).toEqual([[0], [1]]);
});

test("a headline that passes for Danish stays with its English story", () => {
  const documents = [
    { title: "Ferry strike ends", text: "The Marrow Bay ferry strike ended on Friday." },
    { title: "Crews vote to end Marrow Bay ferry strike" },
  ];
  expect(groupStories(documents, english)).toEqual([[0, 1]]);
});

test("each language is grouped by itself", () => {
  const documents = [
    {
      title: "青川大桥正式通车",
      text: "青川大桥周二正式通车，全长十二公里，两岸车程缩短到二十分钟。",
    },
    {
      title: "La grève des ferries de Varda est terminée",
      text: "Les marins ont repris le travail mardi après un accord sur les salaires.",
    },
    { title: "台风海燕登陆南岛", text: "台风海燕周二凌晨在南岛登陆，三万居民已经转移。" },
    {
      title: "全长十二公里的青川大桥今天通车",
      text: "青川大桥今天通车，两岸居民出行时间大幅缩短。",
    },
    {
      title: "Fin de la grève des ferries à Varda",
      text: "Un accord sur les salaires a été signé entre les marins et la compagnie.",
    },
    ...LOCAL_NEWS,
  ];
  const groups = groupStories(documents, [english, chinese]);
  expect(groups).toEqual(expect.arrayContaining([[0, 3], [1, 4], [2]]));
});

test("the order of the documents does not change the stories", () => {
  const titlesOf = (documents) =>
    groupStories(documents, english)
      .map((group) =>
        group
          .map((index) => documents[index].title + documents[index].text)
          .sort()
          .join(),
      )
      .sort();
  const undated = LOCAL_NEWS.map(({ title, text }) => ({ title, text }));
  for (const documents of [LOCAL_NEWS, undated]) {
    const shuffles = fc.shuffledSubarray(documents, { minLength: documents.length });
    const property = fc.property(shuffles, (shuffled) => {
      expect(titlesOf(shuffled)).toEqual(titlesOf(documents));
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  }
});

test("each document is in exactly one story, whatever it holds", () => {
  const text = fc.oneof(
    fc.constantFrom("", "the", "Ferry strike ends", "地震"),
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(fc.array(fc.record({ title: text, text })), (documents) => {
    const indexes = groupStories(documents, english).flat();
    expect(indexes.sort((a, b) => a - b)).toEqual([...documents.keys()]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("hundreds of copies are one story", () => {
  expect(groupStories(Array(500).fill(LOCAL_NEWS[0]), english)).toHaveLength(1);
});

test.each([
  [[{ text: "Rain." }, { text: 7 }], "documents.1.text"],
  [[null], "documents.0.text"],
  [[{ title: "Rain", date: "soon" }], "documents.0.date"],
  ["Rain.", "documents"],
])("bad input is refused by name: %j", (documents, field) => {
  expect(errorOf(() => groupStories(documents))).toMatchObject({ code: "invalid-request", field });
});
