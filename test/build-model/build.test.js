import { expect, test } from "vitest";
import { buildModel } from "../../build-model/build.ts";
import { decodeModel } from "../../core/model/artifact.ts";
import { encodeModel } from "../../core/model/encode.ts";
import { STEP } from "../../core/model/model.ts";
import { rowCosine } from "../../core/model/vectors.ts";
import { keyOfWord } from "../../core/text/words.ts";
import { corpusOf } from "../support/corpus.js";
import { localShard } from "../support/tiny-model.js";

async function build(texts, options) {
  const defaults = { language: "en", dimensions: 3, vocabulary: 1000, seed: 1 };
  const settings = { ...defaults, sources: [], licence: "MIT", ...options };
  return decodeModel(await encodeModel((await buildModel(texts, [localShard()], settings)).model));
}

const rowOf = (model, word) => model.forms.get(keyOfWord(word));

test("words of one topic lie together, and apart from the others", async () => {
  const model = await build(corpusOf(90));
  expect(rowCosine(model, rowOf(model, "river"), rowOf(model, "levee"))).toBeGreaterThan(0.95);
  expect(rowCosine(model, rowOf(model, "river"), rowOf(model, "loan"))).toBeLessThan(0.05);
});

test("IDF and entropy weights are those of the counts", async () => {
  const texts = ["River rain.", "Rivers, rain.", "River loan.", "River loan, unique."];
  const model = await build(texts, { dimensions: 2 });
  const rain = rowOf(model, "rain");
  expect(model.idf).toHaveLength(3);
  expect(model.idf[rowOf(model, "rivers")]).toBe(0);
  expect(model.idf[rain] * STEP.idf).toBeCloseTo(Math.log(2), 1);
  expect(model.entropy[rain] * STEP.entropy).toBeCloseTo(1 - Math.log(2) / Math.log(5), 2);
});

test("the same corpus and seed give the same model", async () => {
  const idOf = async (seed) => (await build(corpusOf(60), { seed })).id;
  expect(await idOf(1)).toBe(await idOf(1));
  expect(await idOf(1)).not.toBe(await idOf(2));
});

test("327 dimensions, as in Kireyev's paper, work", async () => {
  const topics = Array.from({ length: 90 }, (_, topic) =>
    [..."bcfk"].map((end) => `w${topic}${end}`),
  );
  const model = await build(corpusOf(900, topics), { dimensions: 327 });
  expect(model.vectors).toHaveLength(360 * 327);
  for (let row = 0; row < 360; row++) expect(rowCosine(model, row, row)).toBeCloseTo(1, 4);
});

test.each([
  ["holds no text", [" "], {}],
  ["at least two documents", ["One river."], {}],
  ["at most 24 dimensions, not 50", corpusOf(90), { dimensions: 50 }],
])("a corpus that cannot be used says why: %s", async (reason, texts, options) => {
  await expect(build(texts, options)).rejects.toThrow(reason);
});
