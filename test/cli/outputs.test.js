import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gistwire } from "../support/cli.js";
import { folderWith } from "../support/folders.js";

test.each([
  "build-model sets/a.jsonl --out sets/a.jsonl",
  "build-model sets --out ./sets/a.jsonl",
  "train sets --weights sets/a.jsonl",
  "train sets --model own.msgpack --out own.msgpack",
  "evaluate sets/a.jsonl --chart sets/a.jsonl",
])("%s is refused, since it would replace its own input", async (line) => {
  const files = { "sets/a.jsonl": "mine", "own.msgpack": "mine" };
  const cwd = folderWith(files);
  const { status, stderr } = await gistwire(line.split(" "), { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain("is also an input");
  for (const name in files) expect(readFileSync(join(cwd, name), "utf8")).toBe("mine");
});
