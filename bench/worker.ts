// CPU per request in workerd, beside an empty Hono route: npm run bench -- worker [DATA]
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import type { SummaryRequest } from "../core/request/request.ts";
import { limitsOf } from "../functions/plan.ts";
import { publish } from "../io/models/registry.ts";
import { bundleWorker } from "../scripts/local/bundle.js";
import { modulesOf } from "../scripts/local/worker.js";
import { startWorker } from "../test/worker/harness.js";
import { mean, median, percentile, printTable, times } from "./speed/measure.ts";
import { contentOf, kilobytesOf, loadWorkloads } from "./speed/workloads.ts";
import { mainThreadCpu, workerdCpu, workerdProcesses } from "./workerd-cpu.ts";

const EMPTY_PATH = ".wrangler/bundle/empty.js";
const ROUNDS = 5;
const COLD_STARTS = 9;
/** Background compilation needs this long to finish after start-up or a request. */
const SETTLE_MS = 300;
const FREE_PLAN_MS = 10;
const FREE = limitsOf({});
/** V8 needs some dozens of requests of a kind to finish optimizing for it. */
const WARM_UP_REQUESTS = 200;

const workloads = await loadWorkloads(process.argv[2]);
await bundleWorker();
await build({
  entryPoints: ["bench/speed/empty-worker.ts"],
  outfile: EMPTY_PATH,
  bundle: true,
  format: "esm",
});
await measureWarm();
await measureCold();

/** A Worker in a workerd of its own. Ours has its models in R2, as a deployment does. */
async function start(kind: "ours" | "empty") {
  const earlier = running();
  const worker = await startWorker(
    kind === "empty" ? { modules: modulesOf(EMPTY_PATH) } : { vars: { MODEL_REFRESH_SECONDS: 60 } },
  );
  const processes = running().filter((process) => !earlier.includes(process));
  await settle();
  const startUp = workerdCpu(processes);
  for (const language of ["en", "zh"]) {
    await publish(await worker.storage(), readFileSync(`artifacts/${language}.msgpack`), {
      activate: true,
    });
  }
  await settle();
  const send = async (request: SummaryRequest) => {
    const cpuNow = () => [workerdCpu(processes), mainThreadCpu(processes)];
    const [before, clock] = [cpuNow(), performance.now()];
    const response = await worker.post("/v1/summarize", request);
    const body = await response.text();
    if (!response.ok) throw new Error(body);
    const latency = performance.now() - clock;
    const [cpu, mainThread] = cpuNow().map((total, index) => total - before[index]);
    return { latency, cpu, mainThread };
  };
  return { send, startUp, close: worker.close };
}

async function measureWarm(): Promise<void> {
  const { articles, clusters, updates, queries, chinese, pages } = workloads;
  const using = (options: SummaryRequest) =>
    articles.map((request) => ({ ...request, ...options }));
  const kinds: Record<string, SummaryRequest[]> = {
    Article: articles,
    "Article with a query": queries,
    "Article, explain": using({ explain: true }),
    "Article, `gvsm-mmr`": using({ method: "gvsm-mmr" }),
    "Chinese article": chinese,
    "Web page": pages,
    "Ten articles": clusters,
    "Ten articles, query, ten read": updates,
    "The most text on Free, as an update": updates.map(filledToLimit),
    "The largest pages on Free": pages.filter(
      ({ html = "" }) => html.length > FREE.markup * 0.6 && html.length < FREE.markup,
    ),
  };
  const workers = [await start("ours"), await start("empty")];
  const rows = [];
  for (const [name, requests] of Object.entries(kinds)) {
    if (requests.length === 0) continue;
    for (let sent = 0; sent < WARM_UP_REQUESTS; sent++) {
      for (const { send } of workers) await send(requests[sent % requests.length]);
    }
    const samples = workers.map(() =>
      requests.map(() => ({ cpu: [] as number[], latency: [] as number[] })),
    );
    for (let round = 0; round < ROUNDS * (requests.length < 100 ? 3 : 1); round++) {
      for (const [worker, { send }] of workers.entries()) {
        for (const [index, request] of requests.entries()) {
          const { cpu, latency } = await send(request);
          samples[worker][index].cpu.push(cpu);
          samples[worker][index].latency.push(latency);
        }
      }
    }
    const [ours, empty] = samples.map((perRequest) => perRequest.map(({ cpu }) => median(cpu)));
    const latencies = samples[0].flatMap(({ latency }) => latency);
    const fitting = ours.filter((cpu) => cpu < FREE_PLAN_MS).length / ours.length;
    const waits = [0.5, 0.95, 0.99].map((share) => percentile(latencies, share));
    const cpu = [mean(ours), mean(empty), times(mean(ours) / mean(empty))];
    rows.push([name, kilobytesOf(requests), ...cpu, `${Math.floor(fitting * 100)}%`, ...waits]);
  }
  await Promise.all(workers.map(({ close }) => close()));
  printTable(
    [
      "Warm, ms",
      "KB",
      "CPU",
      "Empty route",
      "Ratio",
      "Under 10 ms",
      "Latency: median",
      "95%",
      "99%",
    ],
    rows,
  );
}

async function measureCold(): Promise<void> {
  const rows = [];
  for (const kind of ["ours", "empty"] as const) {
    const runs: number[][] = [];
    for (const request of workloads.articles.slice(0, COLD_STARTS)) {
      const { send, startUp, close } = await start(kind);
      const first = await send(request);
      const second = await send(workloads.articles[COLD_STARTS]);
      const cluster = await send(workloads.clusters[0]);
      runs.push([startUp, first.cpu, first.mainThread, second.cpu, cluster.cpu]);
      await close();
    }
    const medians = runs[0].map((_, column) => median(runs.map((run) => run[column])));
    rows.push([kind === "ours" ? "gistwire" : "Empty Worker", ...medians]);
  }
  printTable(
    [
      "Fresh isolate, CPU ms",
      "workerd's start-up",
      "First article",
      "Of that, main thread",
      "Second article",
      "Then ten articles",
    ],
    rows,
  );
}

/** An update with articles of other days added to it, up to the Free plan's limit. */
function filledToLimit(update: SummaryRequest, day: number): SummaryRequest {
  const others = workloads.clusters.slice(day % 3).flatMap(({ documents = [] }) => documents);
  let room = FREE.text - contentOf(update).length;
  const known = contentOf(update);
  const added = others.filter(({ text = "" }) => {
    if (text.length > room || known.includes(text)) return false;
    room -= text.length;
    return true;
  });
  return { ...update, documents: [...(update.documents ?? []), ...added] };
}

function running(): string[] {
  try {
    return workerdProcesses();
  } catch {
    return [];
  }
}

function settle(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
}
