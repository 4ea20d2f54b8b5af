import { expect, test } from "vitest";
import { estimate } from "../../build-model/evaluate/bootstrap.ts";
import { qualityOf } from "../../build-model/evaluate/quality.ts";
import { rouge } from "../../build-model/evaluate/rouge.ts";
import { prepare } from "../../core/read/prepare.ts";

test("ROUGE on a worked example", () => {
  const scores = rouge("The dam gates opened.", ["The gates opened at dawn"]);
  // the, gates, opened: 3 of the reference's 5 words, and of the summary's 4.
  expect(scores["ROUGE-1"]).toEqual({ recall: 3 / 5, precision: 3 / 4, f1: expect.closeTo(2 / 3) });
  // "gates opened".
  expect(scores["ROUGE-2"]).toMatchObject({ recall: 1 / 4, precision: 1 / 3 });
  // Three pairs of 10 and of 6; two words of 4 and of 3, as each last word is left out.
  expect(scores["ROUGE-SU4"]).toMatchObject({ recall: 5 / 14, precision: 5 / 9 });
});

test("a word matches only as often as the reference has it", () => {
  expect(rouge("rain rain rain rain", ["rain and rain"])["ROUGE-1"].precision).toBe(2 / 4);
});

test("a pair may skip four words, but not five", () => {
  const precision = (gap) =>
    rouge("dam gates", [`dam ${"x ".repeat(gap)}gates`])["ROUGE-SU4"].precision;
  expect([precision(4), precision(5)]).toEqual([1, 1 / 2]);
});

test("matches are pooled over the references", () => {
  const { recall, precision } = rouge("dam opened", ["dam opened", "the old dam held"])["ROUGE-1"];
  expect([recall, precision]).toEqual([3 / 6, 3 / 4]);
});

test("stemming is optional", () => {
  const f1 = (stem) => rouge("gates opening", ["gate opened"], stem)["ROUGE-1"].f1;
  expect([f1(false), f1(true)]).toEqual([0, 1]);
});

test("any script counts, Chinese by the character", () => {
  expect(rouge("5G基站建成", ["5G基站开工"])["ROUGE-1"].recall).toBe(3 / 5);
  expect(rouge("Мост FERMÉ".normalize("NFD"), ["мост fermé"])["ROUGE-2"].f1).toBe(1);
});

test("an empty summary scores zero", () => {
  expect(rouge("", ["dam"])["ROUGE-1"]).toEqual({ recall: 0, precision: 0, f1: 0 });
});

test("the bootstrap interval of 400 coin tosses is about two standard errors each way", () => {
  const tosses = Array.from({ length: 400 }, (_, toss) => toss % 2);
  const interval = { mean: 0.5, low: expect.closeTo(0.451, 2), high: expect.closeTo(0.549, 2) };
  expect(estimate(tosses)).toEqual(interval);
  expect(estimate(tosses)).toEqual(estimate(tosses));
});

test("Wei's equation 11 prefers a summary that is central and does not repeat itself", () => {
  const sentences = [
    "The flood broke the dam.",
    "The flood broke the dam wall.",
    "Farmers lost cattle and crops.",
    "Insurers will pay farmers for cattle and crops.",
    "Violinists rehearsed outdoors.",
  ];
  const text = sentences.join(" ");
  const quality = (...chosen) =>
    qualityOf(prepare({ text }), {
      sentences: chosen.map((index) => ({ document: 0, start: text.indexOf(sentences[index]) })),
    });
  expect(quality(0, 2)).toBeGreaterThan(quality(0, 1));
  expect(quality(0, 2)).toBeGreaterThan(quality(0, 4));
});
