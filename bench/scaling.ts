// What ten times the input costs, for every method: npm run bench -- scaling [DATA]
import { METHOD_NAMES, type SummaryRequest } from "../core/request/request.ts";
import { builtPackage, median, printTable, timeOf, times } from "./speed/measure.ts";
import { contentOf, loadWorkloads } from "./speed/workloads.ts";

/** In characters. The larger is near the limit. */
const SIZES = [190_000, 1_900_000];
const DOCUMENT_CHARACTERS = 4000;
const ROUNDS = 5;

const { summarize, models } = await builtPackage();
const { articles, queries, clusters } = await loadWorkloads(process.argv[2]);
const news = [...new Set([...articles, ...queries, ...clusters].map(contentOf))].join("\n\n");

const fill = (text: string, size: number) =>
  text.repeat(Math.ceil(size / text.length)).slice(0, size);
const cut = (text: string) =>
  Array.from({ length: Math.floor(text.length / DOCUMENT_CHARACTERS) }, (_, index) => ({
    text: text.slice(index * DOCUMENT_CHARACTERS, (index + 1) * DOCUMENT_CHARACTERS),
  }));

const shapes: Record<string, (size: number) => SummaryRequest> = {
  "Many articles": (size) => ({ documents: cut(fill(news, size)) }),
  "With a query, half of them read": (size) => {
    const all = cut(fill(news, size));
    const parity = (wanted: number) => all.filter((_, index) => index % 2 === wanted);
    return { documents: parity(0), alreadyRead: parity(1), query: "police" };
  },
  "One text, `ratio` 0.2": (size) => ({ text: fill(news, size), length: { ratio: 0.2 } }),
  "One endless sentence": (size) => ({ text: fill(news.replace(/[^a-z]+/gi, " "), size) }),
  "Identical sentences": (size) => ({ text: fill("The dam gates will open at dawn. ", size) }),
};

const methods = METHOD_NAMES.filter((method) => method !== "coverage");
const rows = Object.entries(shapes).map(([name, build]) => {
  const requests = SIZES.map((size) => JSON.parse(JSON.stringify(build(size))));
  const cells = methods.map((method) => {
    const once = () =>
      requests.map((request) => timeOf(() => summarize({ ...request, method }, models.en)));
    once();
    const rounds = Array.from({ length: ROUNDS }, once);
    const [small, large] = SIZES.map((_, size) => median(rounds.map((round) => round[size])));
    return `${large.toFixed(0)} (${times(large / small)})`;
  });
  return [name, ...cells];
});
printTable(
  ["1.9 million characters, ms (against a tenth)", ...methods.map((method) => `\`${method}\``)],
  rows,
);
