// Article extraction beside Readability, in accuracy and speed: npm run bench -- pages DATA
import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import { readWebPage } from "../core/read/web-page.ts";
import { savedPages } from "./saved-pages.ts";

const ROUNDS = 3;

const EXTRACTORS: Record<string, (html: string) => string> = {
  gistwire: (html) => readWebPage(html).text,
  "Readability on linkedom": (html) =>
    new Readability(parseHTML(html).document).parse()?.textContent ?? "",
};

function fourGrams(text: string): Map<string, number> {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const counts = new Map<string, number>();
  for (let end = 4; end <= words.length; end++) {
    const gram = words.slice(end - 4, end).join(" ");
    counts.set(gram, (counts.get(gram) ?? 0) + 1);
  }
  return counts;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The share of the first text's 4-grams that the second has too. */
function shareFound(text: string, other: string): number {
  const [grams, others] = [[...fourGrams(text)], fourGrams(other)];
  const found = sum(grams.map(([gram, count]) => Math.min(count, others.get(gram) ?? 0)));
  return found && found / sum(grams.map(([, count]) => count));
}

function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function report(pages: ReturnType<typeof savedPages>): void {
  console.log(
    `| ${pages.length} pages | Precision | Recall | F1 | CPU ms a page |\n|---|---|---|---|---|`,
  );
  for (const [name, extract] of Object.entries(EXTRACTORS)) {
    const extractAll = () => pages.map(({ html }) => extract(html));
    const texts = extractAll();
    const precision =
      sum(texts.map((text, i) => shareFound(text, pages[i].article))) / pages.length;
    const recall = sum(texts.map((text, i) => shareFound(pages[i].article, text))) / pages.length;
    const scores = [precision, recall, (2 * precision * recall) / (precision + recall)];
    const best = Math.min(...Array.from({ length: ROUNDS }, () => cpuMilliseconds(extractAll)));
    const cells = [
      name,
      ...scores.map((score) => score.toFixed(3)),
      (best / pages.length).toFixed(1),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}

if (process.argv[2]) report(savedPages(process.argv[2]));
else console.log("Skipped: this benchmark needs a data folder that holds pages/.");
