import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { folderWith } from "./support/folders.js";
import { startWorker } from "./worker/harness.js";

const run = promisify(execFile);
const readme = readFileSync("README.md", "utf8");
const blocksIn = (language) =>
  [...readme.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

/** `npm test` has installed the package by now. */
const commands = blocksIn("sh")
  .flatMap((block) => block.trim().split("\n"))
  .filter((line) => !line.startsWith("npm install"));

const article = readFileSync("samples/flood-wall.txt", "utf8").replaceAll("\n\n", "<p>");
const site = folderWith({
  "wall.html": `<article><h1>Flood wall approved</h1><p>${article}</article>`,
});

let worker;
beforeAll(async () => {
  worker = await startWorker();
});
afterAll(() => worker.close());

async function outputOf(command) {
  const local = command.replace("http://127.0.0.1:8787", worker.origin).replace("_site", site);
  return (await run("sh", ["-c", local.replace("npx gistwire", "node dist/cli.js")])).stdout;
}

test.each(commands.filter((command) => !command.includes("_site")))(
  "%s gives a summary",
  async (command) => {
    expect(await outputOf(command)).toMatch(/flood wall|ferry strike|power line/);
  },
);

test("the site gets its box", async () => {
  await outputOf(commands.find((command) => command.includes("_site")));
  expect(readFileSync(join(site, "wall.html"), "utf8")).toContain("Key points");
});

test("the digest is the one that the README shows", async () => {
  const printed = await outputOf(commands.find((command) => command.includes(" digest ")));
  for (const part of blocksIn("text")[0].split(/…|\n/)) expect(printed).toContain(part.trim());
});

test("the program prints an update", async () => {
  const [code] = blocksIn("js");
  const { stdout } = await run(process.execPath, ["--input-type=module", "--eval", code]);
  expect(stdout).toContain("Harlow Valley");
});
