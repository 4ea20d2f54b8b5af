// Decoding and parsing feeds in workerd, beside a warm request for ten articles:
// npm run bench -- feeds DATA
import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleWorker } from "../scripts/local/bundle.js";
import { modulesOf } from "../scripts/local/worker.js";
import { startWorker } from "../test/worker/harness.js";
import { mean, median, printTable, times } from "./speed/measure.ts";
import { loadWorkloads } from "./speed/workloads.ts";
import { workerdCpu } from "./workerd-cpu.ts";

const READER_PATH = ".wrangler/bundle/feed-reader.js";
const ROUNDS = 7;
const REPEATS = 40;
/** Feeds of about 100 KB. The time of each is scaled to exactly that. */
const BYTES = { least: 50_000, standard: 100_000 };

const folder = process.argv[2];
if (!folder) throw new Error("this benchmark needs a data folder that holds feeds/ and dev/");

await bundleWorker();
const entryPoints = ["bench/speed/feed-worker.ts"];
await build({ entryPoints, outfile: READER_PATH, bundle: true, format: "esm" });

const { clusters } = await loadWorkloads(folder);
const worker = await startWorker();
const tenArticles = await cpuOf((turn) =>
  worker.post("/v1/summarize", clusters[turn % clusters.length]),
);
await worker.close();

const reader = await startWorker({ modules: modulesOf(READER_PATH) });
const costs = new Map<string, number>();
for (const name of readdirSync(`${folder}/feeds`).sort()) {
  const body = readFileSync(`${folder}/feeds/${name}`);
  if (body.length < BYTES.least) continue;
  const cost = await cpuOf(() => reader.fetch("/", { method: "POST", body }));
  costs.set(name, (cost * BYTES.standard) / body.length);
}
await reader.close();

costs.set("Mean", mean([...costs.values()]));
printTable(
  ["Feed", "CPU ms for 100 KB", `Against ten articles (${tenArticles.toFixed(2)} ms)`],
  [...costs].map(([name, cost]) => [name, cost.toFixed(2), times(cost / tenArticles)]),
);

/** Milliseconds a request, in the median round. */
async function cpuOf(send: (turn: number) => Promise<Response>): Promise<number> {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = workerdCpu();
    for (let turn = 0; turn < REPEATS; turn++) {
      const response = await send(turn);
      const answer = await response.text();
      if (!response.ok) throw new Error(answer);
    }
    rounds.push((workerdCpu() - before) / REPEATS);
  }
  return median(rounds);
}
