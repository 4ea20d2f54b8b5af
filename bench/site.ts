// The site command's work on 1,000 pages, written to a temporary folder: npm run bench -- site [DATA]

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { savedPages } from "./saved-pages.ts";

const PAGES = 1000;

/** The sample articles, in a template with as many menu links as a small news site has. */
function generatedPages(): string[] {
  const link = (_: unknown, i: number) =>
    `<li class="menu-item"><a href="/topics/${i}/">Topic ${i}</a></li>`;
  const menu = `<ul>${Array.from({ length: 150 }, link).join("\n")}</ul>`;
  const samples = readdirSync("samples").filter((name) => name.endsWith(".txt"));
  return samples.map((name) => {
    const body = readFileSync(join("samples", name), "utf8").replaceAll("\n\n", "</p>\n<p>");
    return `<!doctype html><meta charset="utf-8"><title>${name}</title><body><nav>${menu}</nav>
      <article><h1>${name}</h1><p>${body}</p></article><footer>${menu}</footer>`;
  });
}

function secondsOfRun(folder: string): string {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["dist/cli.js", "site", folder]);
  if (status !== 0) throw new Error(String(stderr));
  return ((performance.now() - started) / 1000).toFixed(1);
}

function measure(name: string, pages: string[]): void {
  const folder = mkdtempSync(join(tmpdir(), "gistwire-site-"));
  const paths = Array.from({ length: PAGES }, (_, i) => join(folder, `${i}.html`));
  try {
    for (const [i, path] of paths.entries()) writeFileSync(path, pages[i % pages.length]);
    const kilobytes = Buffer.byteLength(pages.join("")) / pages.length / 1000;
    const seconds = [secondsOfRun(folder), secondsOfRun(folder)];
    const boxes = paths.filter((path) => readFileSync(path).includes("data-gistwire-box")).length;
    console.log(`| ${[name, kilobytes.toFixed(0), boxes, ...seconds].join(" | ")} |`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

spawnSync(process.execPath, ["scripts/build.js"], { stdio: "inherit" });
console.log(
  `| ${PAGES} pages | Mean KB | Boxes | First run, s | Second run, s |\n|---|---|---|---|---|`,
);
measure("Generated", generatedPages());
if (process.argv[2])
  measure(
    "Saved news pages",
    savedPages(process.argv[2]).map(({ html }) => html),
  );
