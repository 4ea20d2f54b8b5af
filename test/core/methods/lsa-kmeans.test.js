import { expect, test } from "vitest";
import { kMeans } from "../../../core/select/kmeans.ts";
import { STORIES } from "../../support/stories.js";
import { candidatesOf, run } from "../../support/summaries.js";

const method = "lsa-kmeans";
const partsOf = (request) => candidatesOf({ ...request, method }).map(({ parts }) => parts);

test("a score is specificity times relevance times novelty, with the best at 1", () => {
  const request = { text: STORIES.en.quake, alreadyRead: "A tremor shook the island in May." };
  const products = partsOf(request).map((one) => one.specificity * one.relevance * one.novelty);
  candidatesOf({ ...request, method }).forEach(({ score }, index) => {
    expect(score).toBeCloseTo(products[index] / Math.max(...products), 2);
  });
});

test("technical words are more specific than everyday ones", () => {
  const text = "People like good things. Enzymes catalyze glucose metabolism.";
  const [everyday, technical] = partsOf({ text });
  expect(technical.specificity).toBeGreaterThan(everyday.specificity);
});

test("relevance is a matter of meaning, not of shared words", () => {
  const text = "Doctors treated the infected patients. The striker scored two goals.";
  const [medical, sporting] = partsOf({ text, query: "hospital disease" });
  expect(medical.relevance).toBeGreaterThan(sporting.relevance + 0.3);
});

test("in an update, a sentence loses by being near the earlier summary", () => {
  const text = "Doctors treated the infected patients. The striker scored two goals.";
  expect(partsOf({ text }).map(({ novelty }) => novelty)).toEqual([1, 1]);
  const alreadyRead = "Nurses fought the disease in the hospital.";
  const [medical, sporting] = partsOf({ text, alreadyRead });
  expect(medical.novelty).toBeLessThan(sporting.novelty - 0.3);
  expect(run({ text, method, alreadyRead, length: { sentences: 1 } }).summary).toContain("striker");
});

test("k-means groups vectors by their direction", () => {
  const vectors = [0, 1.5, 0.1, 3, 1.4, 3.1].map((angle) =>
    Float32Array.of(Math.cos(angle), Math.sin(angle)),
  );
  const { clusters } = kMeans(vectors, 3);
  expect(clusters.map((cluster) => clusters.indexOf(cluster))).toEqual([0, 1, 0, 3, 1, 3]);
});
