import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rouge } from "../../build-model/evaluate/rouge.ts";
import { run } from "../support/summaries.js";

const sample = (name) => readFileSync(`samples/${name}`, "utf8");

/** The references are model-written. */
const TASKS = [
  {
    request: { text: sample("flood-wall.txt") },
    reference: `The city council voted 7-2 to build an $18 million flood wall along the Marl River. It
      will run for 1.4 miles and protect about 900 homes, with construction due to start in August. A
      loan will add about $40 a year to property tax bills.`,
  },
  {
    request: { documents: JSON.parse(sample("wildfire.json")).documents },
    reference: `A wildfire forced about 2,000 people from their homes near Cedar Gap, destroyed 41 homes
      and burned 9,000 acres of the Harlow Valley. State investigators said that a fallen power line
      started it, and that the utility had marked the pole for replacement two years ago.`,
  },
];

test.each([
  ["auto", 0.38],
  ["coverage", 0.34],
  ["svm-mmr", 0.32],
  ["mmr", 0.22],
  ["gvsm-mmr", 0.23],
  ["lsa-kmeans", 0.05],
])("%s keeps a mean ROUGE-2 F1 of %d on the samples", (method, floor) => {
  const scores = TASKS.map(({ request, reference }) => {
    const { summary } = run({ ...request, method, length: { words: 60 } });
    return rouge(summary, [reference], true)["ROUGE-2"].f1;
  });
  expect((scores[0] + scores[1]) / 2).toBeGreaterThan(floor);
});
