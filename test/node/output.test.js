import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkOutputs, writeOutput } from "../../node/output.ts";
import { folderWith } from "../support/folders.js";

test("a replaced file keeps its mode, and no draft is left", async () => {
  const folder = folderWith({ "page.html": "old" });
  const path = join(folder, "page.html");
  chmodSync(path, 0o640);
  await writeOutput(path, "new");
  expect(readFileSync(path, "utf8")).toBe("new");
  expect(statSync(path).mode & 0o777).toBe(0o640);
  expect(readdirSync(folder)).toEqual(["page.html"]);
});

test.runIf(process.geteuid?.() === 0)("root does not take a file from its owner", async () => {
  const path = join(folderWith({ "page.html": "old" }), "page.html");
  chownSync(path, 1234, 5678);
  await writeOutput(path, "new");
  expect(statSync(path)).toMatchObject({ uid: 1234, gid: 5678 });
});

test("a read-only file and a pipe are not replaced", async () => {
  const folder = folderWith({ "page.html": "old" });
  chmodSync(join(folder, "page.html"), 0o444);
  execFileSync("mkfifo", [join(folder, "pipe")]);
  await expect(writeOutput(join(folder, "page.html"), "new")).rejects.toThrow(
    "page.html: is read-only",
  );
  await expect(writeOutput(join(folder, "pipe"), "new")).rejects.toThrow("not a regular file");
  expect(readFileSync(join(folder, "page.html"), "utf8")).toBe("old");
});

test("an output may not be an input, by any of its names, nor another output", async () => {
  const folder = folderWith({ "sets/a.jsonl": "", "sets/weights.json": "" });
  const at = (name) => join(folder, name);
  symlinkSync(at("sets/a.jsonl"), at("link"));
  await expect(checkOutputs([at("link")], [at("sets/a.jsonl")])).rejects.toThrow("also an input");
  await expect(checkOutputs([at("link")], [at("sets")])).rejects.toThrow("also an input");
  await expect(checkOutputs([at("new"), `${folder}/./new`], [])).rejects.toThrow("two outputs");
  await checkOutputs([at("sets/weights.json"), undefined], [at("sets")]);
});
