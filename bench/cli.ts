// The command line, whole process, beside Node doing nothing: npm run bench -- cli [DATA]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { feedOf } from "./briefs/newsroom.ts";
import { median, printTable, timeOf, times } from "./speed/measure.ts";
import { contentOf, loadWorkloads } from "./speed/workloads.ts";

const ROUNDS = 15;

const { articles, chinese, pages, updates, days } = await loadWorkloads(process.argv[2]);
const folder = mkdtempSync(join(tmpdir(), "gistwire-bench-"));

function file(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const summarize = (...words: string[]) => ["dist/cli.js", "summarize", ...words];
const article = file("article.txt", contentOf(articles[0]));
const stories = days
  .flatMap(({ documents = [] }) => documents)
  .map(({ title, text }, index) => ({
    title: title ?? "",
    text: text ?? "",
    url: `https://news.example/${index}`,
    date: "2026-01-01",
  }));
const commands = {
  "`node -e 0`": ["-e", "0"],
  "`summarize`, an article": summarize(article),
  "The same, as a teaser": summarize(article, "--characters", "100"),
  "A Chinese article": summarize(file("chinese.txt", contentOf(chinese[0]))),
  "A web page": summarize(file("page.html", contentOf(pages[0]))),
  "Ten articles, query, ten read": summarize(file("update.json", JSON.stringify(updates[0]))),
  [`${articles.length} articles`]: summarize(file("many.json", JSON.stringify(articles))),
  "`brief`, the sample feed": [
    "dist/cli.js",
    "brief",
    "ferry strike",
    "--feed",
    "samples/feed.xml",
  ],
  "`digest`, the sample feeds": ["dist/cli.js", "digest", "--feed", "samples/subscriptions.opml"],
  [`\`digest\`, a feed of ${stories.length} articles`]: [
    "dist/cli.js",
    "digest",
    "--no-pages",
    "--feed",
    file("feed.xml", feedOf(stories)),
  ],
};

const samples = Object.values(commands).map((): number[] => []);
for (let round = 0; round < ROUNDS; round++) {
  Object.values(commands).forEach((words, row) => {
    samples[row].push(timeOf(() => execFileSync(process.execPath, words, { stdio: "ignore" })));
  });
}
rmSync(folder, { recursive: true });
const medians = samples.map(median);
printTable(
  ["Whole process", "Median ms", "Against `node -e 0`"],
  Object.keys(commands).map((name, row) => [name, medians[row], times(medians[row] / medians[0])]),
);
