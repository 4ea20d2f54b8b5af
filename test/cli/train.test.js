import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { summarize } from "../../core/index.ts";
import { loadModel } from "../../node/load-model.ts";
import { gistwire } from "../support/cli.js";
import { jsonLines } from "../support/corpus.js";
import { folderWith } from "../support/folders.js";
import { STORIES } from "../support/stories.js";
import { tinyModel } from "../support/tiny-model.js";

const { quake, football, bank } = STORIES.en;
const lastSentenceOf = (text) => text.split(/(?<=\.)\s+/).at(-1);

// These editors always sum a story up by its last sentence.
const tasks = [quake, football].map((text) => ({ text, references: [lastSentenceOf(text)] }));
const cwd = folderWith({ "ours.jsonl": jsonLines(tasks), "tiny.msgpack": await tinyModel() });
const train = (line) =>
  gistwire(["train", "ours.jsonl", "--model", "tiny.msgpack", ...line.split(" ")], { cwd });
const read = (name) => readFileSync(join(cwd, name));

test("a model learns its users' taste, and the same data gives the same model", async () => {
  await Promise.all([train("--out a.msgpack --weights a.json"), train("--out b.msgpack")]);
  expect(read("a.msgpack").equals(read("b.msgpack"))).toBe(true);

  const before = await loadModel(join(cwd, "tiny.msgpack"));
  const after = await loadModel(join(cwd, "a.msgpack"));
  expect(after.weights).toEqual(JSON.parse(read("a.json")));
  expect(after.id).not.toBe(before.id);
  const lastOverFirst = (model) => {
    const { candidates } = summarize({ text: bank, explain: true }, model);
    return candidates.at(-1).score / candidates[0].score;
  };
  expect(lastOverFirst(before)).toBeLessThan(1);
  expect(lastOverFirst(after)).toBeGreaterThan(1);
});

test("asks where to write before it does any work", async () => {
  const { status, stderr } = await gistwire(["train", "absent.jsonl"], { cwd });
  expect(status).not.toBe(0);
  expect(stderr).toContain("--out");
});
