// What the API adds to an article's CPU in a warm Worker: npm run bench -- overhead [DATA]
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleWorker } from "../scripts/local/bundle.js";
import { modulesOf } from "../scripts/local/worker.js";
import { startWorker } from "../test/worker/harness.js";
import { builtPackage, mean, median, printTable, timeOf } from "./speed/measure.ts";
import { loadWorkloads } from "./speed/workloads.ts";
import { workerdCpu, workerdProcesses } from "./workerd-cpu.ts";

const WARM_UP_ROUNDS = 4;
const ROUNDS = 7;
const KEY = "a-key-of-the-usual-length-0123456789abcdef";

const { articles } = await loadWorkloads(process.argv[2]);
const { summarize, models } = await builtPackage();
const started: string[] = [];
await bundleWorker();

const workers = [await start("empty"), await start("bare"), await start()];
const measures = [
  ...workers.map(({ cpuOf }) => cpuOf),
  async (request: object) => timeOf(() => summarize(request, models.en)),
];
const samples = measures.map(() => articles.map((): number[] => []));
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const [which, measure] of measures.entries()) {
    for (const [index, request] of articles.entries()) {
      const milliseconds = await measure(request);
      if (round >= 0) samples[which][index].push(milliseconds);
    }
  }
}
await Promise.all(workers.map(({ close }) => close()));

const [empty, bare, ours, inNode] = samples.map((perArticle) => mean(perArticle.map(median)));
const rows: [string, number][] = [
  ["An empty route", empty],
  ["That route calling the library", bare],
  ["gistwire, with a key, on the Free plan's limits", ours],
  ["The library in a loop in Node, whose caches stay warm", inNode],
  ["gistwire beyond the route that calls the library", ours - bare],
  ["gistwire beyond the empty route and the loop", ours - empty - inNode],
];
printTable(
  ["An article", "CPU, ms", "Empty routes"],
  rows.map(([name, cpu]) => [name, cpu, cpu / empty]),
);

/** One of the Workers in speed/, or ours, in a workerd of its own. */
async function start(name?: "empty" | "bare") {
  const outfile = `.wrangler/bundle/${name}.js`;
  const entryPoints = [`bench/speed/${name}-worker.ts`];
  if (name) await build({ entryPoints, outfile, bundle: true, format: "esm" });
  const vars = { API_KEYS: KEY, PLAN: "free", MODEL_REFRESH_SECONDS: 600 };
  const worker = await startWorker(name ? { modules: modulesOf(outfile) } : { vars });
  const processes = workerdProcesses().filter((process) => !started.includes(process));
  started.push(...processes);
  if (name === "bare") {
    await worker.fetch("/model", { method: "PUT", body: readFileSync("artifacts/en.msgpack") });
  }
  const cpuOf = async (request: object) => {
    const before = workerdCpu(processes);
    const response = await worker.post("/v1/summarize", request, {
      authorization: `Bearer ${KEY}`,
    });
    const body = await response.text();
    if (!response.ok) throw new Error(body);
    return workerdCpu(processes) - before;
  };
  return { cpuOf, close: worker.close };
}
