import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/folders.js";

function installed() {
  const files = { "cli.mjs": readFileSync("dist/cli.js"), "cli-main.cjs": "console.log(1)" };
  const cwd = folderWith(files);
  const run = () => execFileSync(process.execPath, ["cli.mjs", "site"], { cwd, encoding: "utf8" });
  const caches = () => readdirSync(cwd).filter((name) => !(name in files));
  return { cwd, run, caches };
}

test("keeps bytecode, and does not use it for another bundle of the same length", () => {
  const { cwd, run, caches } = installed();
  expect([run(), run(), caches()]).toEqual(["1\n", "1\n", [expect.stringMatching(/\.cache$/)]]);
  writeFileSync(join(cwd, "cli-main.cjs"), "console.log(2)");
  utimesSync(join(cwd, "cli-main.cjs"), 1, 1);
  expect(run()).toBe("2\n");
});

test("replaces bytecode that is cut short", () => {
  const { cwd, run, caches } = installed();
  run();
  const path = join(cwd, caches()[0]);
  writeFileSync(path, readFileSync(path).subarray(0, 40));
  expect(run()).toBe("1\n");
  expect(readFileSync(path).length).toBeGreaterThan(40);
});
