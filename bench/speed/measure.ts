import { pathToFileURL } from "node:url";
import type * as Library from "../../core/index.ts";
import type * as NodeLibrary from "../../node/index.ts";

/** The package as it ships, since how it is bundled changes its speed. */
export async function builtPackage() {
  const load = (name: string) => import(pathToFileURL(`dist/${name}.js`).href);
  const { summarize, groupStories }: typeof Library = await load("index");
  const { loadModel }: typeof NodeLibrary = await load("node");
  return {
    summarize,
    groupStories,
    models: { en: await loadModel("en"), zh: await loadModel("zh") },
  };
}

/** Milliseconds that `work` takes. */
export function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Prints a Markdown table. Numbers get three significant digits. */
export function printTable(header: string[], rows: (string | number)[][]): void {
  const format = (cell: string | number) =>
    typeof cell === "number" ? Number(cell.toPrecision(3)) : cell;
  const rule = header.map((_, column) => (column === 0 ? "---" : "--:"));
  const lines = [header, rule, ...rows].map((cells) => `| ${cells.map(format).join(" | ")} |`);
  console.log(`${lines.join("\n")}\n`);
}

export function times(ratio: number): string {
  return `${ratio.toFixed(1)}x`;
}
