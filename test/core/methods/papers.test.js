import { expect, test } from "vitest";
import { summarize } from "../../../core/index.ts";
import { DEFAULT_WEIGHTS } from "../../../core/score/weights.ts";
import { STORIES } from "../../support/stories.js";
import { candidatesOf, english, run, textsOf } from "../../support/summaries.js";

// Each test fails when the part of the method that its paper is about is taken out.

const scoresOf = (request) => candidatesOf(request).map(({ score }) => score);

test("gvsm-mmr ranks by the likeness of terms, which plain mmr cannot see", () => {
  const text =
    "The Varda hospital opened. Varda strikers scored goals. Varda doctors treated patients.";
  const request = { text, query: "Varda hospital" };
  const [, sport, medicine] = scoresOf({ ...request, method: "gvsm-mmr" });
  expect(sport).toBeGreaterThan(0);
  expect(medicine).toBeGreaterThan(sport + 0.15);
});

test("svm-mmr follows the weights of its SVM", () => {
  const text = STORIES.en.quake;
  const chosenWith = (length) => {
    const unweighted = Object.keys(DEFAULT_WEIGHTS["article.svm"]).map((name) => [name, 0]);
    const weights = { "article.svm": { ...Object.fromEntries(unweighted), length } };
    const request = { text, method: "svm-mmr", lambda: 1, length: { sentences: 1 } };
    return summarize(request, { ...english, weights }).summary;
  };
  expect(chosenWith(1)).toMatch(/^A strong earthquake struck/);
  expect(chosenWith(-1)).toBe("Soldiers put up tents for families whose homes were destroyed.");
});

const MEDICINE = [
  "Doctors treated infected patients at the hospital.",
  "Nurses fought the disease with vaccines in a clinic.",
  "Surgeons gave medicine and therapy for cancer symptoms.",
];
const FOOTBALL = "The striker scored two goals in the league match.";
const themes = [...MEDICINE, FOOTBALL].join(" ");

test("lsa-kmeans takes one sentence from each cluster, not the best two", () => {
  const request = { text: themes, method: "lsa-kmeans", length: { sentences: 2 } };
  const scores = scoresOf(request);
  expect(scores.at(-1)).toBe(Math.min(...scores));
  expect(textsOf(run(request))).toEqual([expect.toBeOneOf(MEDICINE), FOOTBALL]);
});

test("gvsm-mmr sees a repeated theme in other words", () => {
  const chosen = (lambda) =>
    textsOf(run({ text: themes, method: "gvsm-mmr", lambda, length: { sentences: 2 } }));
  expect(chosen(1)).not.toContain(FOOTBALL);
  expect(chosen(0.2)).toContain(FOOTBALL);
});
