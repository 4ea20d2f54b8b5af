import { readFileSync } from "node:fs";
import { pack, unpack } from "msgpackr";
import { expect, test, vi } from "vitest";
import { summarize } from "../../../core/index.ts";
import { decodeModel } from "../../../core/model/artifact.ts";
import { encodeModel } from "../../../core/model/encode.ts";
import { verifyModel } from "../../../core/model/model-id.ts";
import { modelPath } from "../../../node/load-model.ts";
import { STORIES } from "../../support/stories.js";
import { errorOf } from "../../support/summaries.js";
import { tinyModel } from "../../support/tiny-model.js";

const bytes = await tinyModel();
const codeOf = (artifact) => errorOf(() => decodeModel(artifact)).code;
const rewritten = (changes) => pack({ ...unpack(bytes.slice()), ...changes });

test("a model that is read and written again has the same bytes", async () => {
  expect(await encodeModel(decodeModel(bytes))).toEqual(bytes);
});

test("loading copies no table", () => {
  const { vectors, scales, forms, idf } = decodeModel(bytes);
  for (const table of [vectors, scales, forms.slots, idf]) expect(table.buffer).toBe(bytes.buffer);
});

test("bytes at an odd place in their buffer give the same summary", () => {
  const shifted = new Uint8Array(bytes.length + 1).subarray(1);
  shifted.set(bytes);
  const request = { text: STORIES.en.bank, method: "lsa-kmeans", explain: true };
  expect(summarize(request, decodeModel(shifted))).toEqual(summarize(request, decodeModel(bytes)));
});

test("an artifact that is cut short anywhere is corrupt", () => {
  for (let length = 0; length < bytes.length; length += 37) {
    expect(codeOf(bytes.subarray(0, length))).toBe("model-corrupt");
  }
  expect(codeOf(bytes.subarray(0, -1))).toBe("model-corrupt");
});

test.each([
  ["a web page", () => new TextEncoder().encode("<!doctype html><title>Not found</title>")],
  ["other MessagePack", () => pack([1, 2, 3])],
  ["an artifact that lacks a table", () => rewritten({ scales: undefined })],
  ["an artifact whose tables disagree", () => rewritten({ dimensions: 7 })],
])("%s is corrupt", (_, artifact) => {
  expect(codeOf(artifact())).toBe("model-corrupt");
});

test.each(["format", "analyzer"])("a future %s is too new, whatever it holds", (name) => {
  expect(codeOf(rewritten({ [name]: 999, vectors: "elsewhere" }))).toBe("model-too-new");
});

test("one changed byte is caught by the content hash", async () => {
  const tampered = bytes.slice();
  tampered[tampered.length - 1] ^= 1;
  await expect(verifyModel(tampered)).rejects.toMatchObject({ code: "model-corrupt" });
});

test("a changed version number is caught too", async () => {
  const tampered = Buffer.from(bytes);
  tampered[tampered.indexOf("analyzer") + "analyzer".length] = 0;
  await expect(verifyModel(tampered)).rejects.toMatchObject({ code: "model-corrupt" });
});

test("a model still verifies after the analyzer's version has gone up", async () => {
  vi.resetModules();
  vi.doMock("../../../core/text/terms.ts", () => ({ ANALYZER_VERSION: 99 }));
  const later = await import("../../../core/model/model-id.ts");
  expect((await later.verifyModel(bytes)).id).toBe(decodeModel(bytes).id);
});

test.each(["en", "fil", "pt-BR", "x-en"])("an id in %s verifies", async (language) => {
  const artifact = await encodeModel({ ...decodeModel(bytes), language });
  expect((await verifyModel(artifact)).language).toBe(language);
});

test.each([
  ["en", 10e6],
  ["zh", 6e6],
])("the shipped %s model verifies, and has at most %d bytes", async (language, mostBytes) => {
  const artifact = readFileSync(modelPath(language));
  expect((await verifyModel(artifact)).id).toMatch(new RegExp(`^${language}-[0-9a-f]{16}$`));
  expect(artifact.length).toBeLessThanOrEqual(mostBytes);
});
