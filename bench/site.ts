// The site command on 1,000 pages in a temporary folder, beside extracting their articles on one
// thread, from strings in memory: npm run bench -- site [DATA]

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findArticle } from "../core/read/article.ts";
import { parsePage } from "../core/read/page.ts";
import { savedPages } from "./saved-pages.ts";
import { printTable, timeOf, times } from "./speed/measure.ts";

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

function measure(name: string, samples: string[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), "gistwire-site-"));
  const pages = Array.from({ length: PAGES }, (_, i) => samples[i % samples.length]);
  const paths = pages.map((_, i) => join(folder, `${i}.html`));
  const site = () =>
    execFileSync(process.execPath, ["dist/cli.js", "site", folder], { stdio: "pipe" });
  try {
    for (const [i, path] of paths.entries()) writeFileSync(path, pages[i]);
    const kilobytes = Buffer.byteLength(samples.join("")) / samples.length / 1000;
    const extraction = timeOf(() => {
      for (const html of pages) findArticle(parsePage(html));
    });
    const runs = [timeOf(site), timeOf(site)];
    const boxes = paths.filter((path) => readFileSync(path).includes("data-gistwire-box")).length;
    const seconds = [extraction, ...runs].map((milliseconds) => (milliseconds / 1000).toFixed(2));
    return [name, kilobytes.toFixed(0), `${boxes}`, ...seconds, times(runs[0] / extraction)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const saved = process.argv[2] && savedPages(process.argv[2]).map(({ html }) => html);
printTable(
  [
    `${PAGES} pages`,
    "Mean KB",
    "Boxes",
    "Extraction, s",
    "First run, s",
    "Second run, s",
    "First run against extraction",
  ],
  [...(saved ? [measure("Saved news pages", saved)] : []), measure("Generated", generatedPages())],
);
