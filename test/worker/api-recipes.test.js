import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startWorker } from "./harness.js";

const run = promisify(execFile);

/** The code blocks of docs/api.md in one language, each with the heading above it. */
function recipesIn(language) {
  const sections = readFileSync("docs/api.md", "utf8").split("\n## ");
  const block = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs");
  return sections.flatMap((section) =>
    [...section.matchAll(block)].map(([, code]) => [section.split("\n")[0], code]),
  );
}

let worker;
beforeAll(async () => {
  worker = await startWorker();
});
afterAll(() => worker.close());

test.each(recipesIn("sh"))("the recipe “%s” gets a summary", async (_, code) => {
  const { stdout } = await run("sh", ["-c", code.replace("http://127.0.0.1:8787", worker.origin)]);
  const answer = JSON.parse(stdout);
  expect((answer.results?.[0] ?? answer).status).toBe("ok");
});

test.each(recipesIn("js"))("the recipe “%s” prints a summary", async (_, code) => {
  const { stdout } = await run(process.execPath, ["--input-type=module", "--eval", code]);
  expect(stdout).toMatch(/ferry strike|Harlow Valley/);
});
