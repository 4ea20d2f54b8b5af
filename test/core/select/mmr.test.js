import { expect, test } from "vitest";
import { takeByMmr } from "../../../core/select/mmr.ts";
import { run } from "../../support/summaries.js";

// Wei's figure 1: five documents' similarities to the query and to each other.
const RELEVANCE = [0.91, 0.9, 0.5, 0.06, 0.63];
const SIMILARITY = [
  [1, 0.11, 0.23, 0.76, 0.25],
  [0.11, 1, 0.29, 0.57, 0.51],
  [0.23, 0.29, 1, 0.02, 0.2],
  [0.76, 0.57, 0.02, 1, 0.33],
  [0.25, 0.51, 0.2, 0.33, 1],
];

test.each([
  [0.5, "d1 d2 d3 d5 d4"],
  [1, "d1 d2 d5 d3 d4"],
])("Wei's figure 1 at λ = %d gives %s", (lambda, order) => {
  const taken = [];
  const problem = {
    relevanceOf: (item) => RELEVANCE[item],
    similarityOf: (first, second) => SIMILARITY[first][second],
    lambda,
  };
  takeByMmr([0, 1, 2, 3, 4], problem, (item) => taken.push(`d${item + 1}`) > 0);
  expect(taken.join(" ")).toBe(order);
});

test("a low λ trades relevance for variety", () => {
  const text = `The harbor bridge toll starts in May. Trucks and buses pay a double bridge toll at night.
    Cyclists cross the bridge free.`;
  const request = { text, method: "mmr", query: "harbor bridge toll", length: { sentences: 2 } };
  expect(run({ ...request, lambda: 1 }).summary).toContain("Trucks");
  expect(run({ ...request, lambda: 0.1 }).summary).toContain("Cyclists");
});
