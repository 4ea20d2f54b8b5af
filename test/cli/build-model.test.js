import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { summarize } from "../../core/index.ts";
import { loadModel } from "../../node/load-model.ts";
import { gistwire } from "../support/cli.js";
import { corpusOf, jsonLines } from "../support/corpus.js";
import { folderWith } from "../support/folders.js";
import { STORIES } from "../support/stories.js";

const texts = corpusOf(30);
const lines = jsonLines(texts.map((text) => ({ text })));

test("JSON Lines, gzipped or saved by Windows, and a folder of texts give one model", async () => {
  const cwd = folderWith({
    "plain.jsonl": lines,
    "packed.jsonl.gz": gzipSync(lines),
    "windows.jsonl": Buffer.from(`\ufeff${lines.replaceAll("\n", "\r\n\r\n")}`, "utf16le"),
    ...Object.fromEntries(texts.map((text, index) => [`texts/${100 + index}.txt`, text])),
  });
  const corpora = ["plain.jsonl", "packed.jsonl.gz", "windows.jsonl", "texts"];
  const ids = corpora.map(async (corpus) => {
    const out = `models/${corpus}.msgpack`;
    await gistwire(["build-model", corpus, "--dimensions", "3", "--out", out], { cwd });
    return (await loadModel(join(cwd, out))).id;
  });
  expect(new Set(await Promise.all(ids)).size).toBe(1);
});

test("a language is added by build-model alone", async () => {
  const stories = Object.values(STORIES.fr);
  const corpus = [...stories, ...stories].map((text) => ({ text }));
  const cwd = folderWith({ "corpus.jsonl": jsonLines(corpus) });
  const flags = ["--dimensions", "3", "--source", "Our own fiction", "--example", "séisme"];
  expect((await gistwire(["build-model", "corpus.jsonl", ...flags], { cwd })).status).toBe(0);

  const model = await loadModel(join(cwd, "fr.msgpack"));
  const card = readFileSync(join(cwd, "fr.md"), "utf8");
  for (const fact of [model.id, "Our own fiction", "| séisme |"]) expect(card).toContain(fact);
  const documents = stories.map((text) => ({ text: text.split("\n")[0] }));
  const result = summarize({ documents, query: "penalty", method: "lsa-kmeans" }, model);
  expect(result).toMatchObject({ model: model.id, summary: documents[1].text });
});

test.each([
  ["line 31", `${lines}{"text": broken\n`, []],
  ["at most 24 dimensions", lines, ["--dimensions", "50"]],
])("a failure says %j and writes nothing", async (reason, corpus, flags) => {
  const cwd = folderWith({ "corpus.jsonl": corpus });
  const { status, stderr } = await gistwire(["build-model", "corpus.jsonl", ...flags], { cwd });
  expect(status).not.toBe(0);
  expect(stderr).toContain(reason);
  expect(existsSync(join(cwd, "en.msgpack"))).toBe(false);
});

test("the card replaces an earlier card, but not the user's own page", async () => {
  const cwd = folderWith({ "corpus.jsonl": lines, "news.md": "# My notes" });
  const build = ["build-model", "corpus.jsonl", "--dimensions", "3", "--out", "news.msgpack"];
  expect((await gistwire(build, { cwd })).stdout).toContain("its card to news-2.md");
  expect((await gistwire(build, { cwd })).stdout).toContain("its card to news-2.md");
  expect(readFileSync(join(cwd, "news.md"), "utf8")).toBe("# My notes");
});
