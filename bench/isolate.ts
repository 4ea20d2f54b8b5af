// A fresh isolate's start-up and first requests, beside an empty Worker's:
// npm run bench -- isolate [DATA]
import type { SummaryRequest } from "../core/request/request.ts";
import { median, printTable, times } from "./speed/measure.ts";
import { bundleWorkers, type Kind, start } from "./speed/workers.ts";
import { loadWorkloads, TEASER } from "./speed/workloads.ts";

const ROUNDS = 9;
const FLOOR = "An empty Worker's first article";

const { articles, clusters, queries, pages } = await loadWorkloads(process.argv[2]);
const teasers = articles.map((request) => ({ ...request, ...TEASER }));

/** Each is what one isolate is sent, in order. */
const LIVES: [Kind, Record<string, SummaryRequest[]>][] = [
  ["empty", { [FLOOR]: articles }],
  ["loading", { "The same, asking KV and R2 for a model that it does not read": articles }],
  [
    "ours",
    {
      "First article": articles,
      "Second article": articles.slice(ROUNDS),
      "Then the first ten articles": clusters,
      "Then the first teaser": teasers.slice(2 * ROUNDS),
      "Then the first query": queries,
      "Then the first web page": pages,
    },
  ],
  ["ours", { "Ten articles as the very first request": clusters }],
];

await bundleWorkers();
const startUps = { empty: [] as number[], loading: [] as number[], ours: [] as number[] };
const costs = new Map<string, { cpu: number; mainThread: number }[]>();
for (let round = 0; round < ROUNDS; round++) {
  for (const [kind, steps] of LIVES) {
    const { send, startUp, close } = await start(kind);
    startUps[kind].push(startUp);
    for (const [name, requests] of Object.entries(steps)) {
      costs.set(name, [...(costs.get(name) ?? []), await send(requests[round % requests.length])]);
    }
    await close();
  }
}

const [empty, ours] = [median(startUps.empty), median(startUps.ours)];
printTable(
  ["workerd's start-up", "Median CPU ms", "Ratio"],
  [
    ["An empty Worker", empty, times(1)],
    ["gistwire", ours, times(ours / empty)],
  ],
);
const medians = [...costs].map(([name, runs]) => ({
  name,
  cpu: median(runs.map(({ cpu }) => cpu)),
  mainThread: median(runs.map(({ mainThread }) => mainThread)),
}));
printTable(
  ["A fresh isolate", "Median CPU ms", "Ratio", "Of that, main thread"],
  medians.map(({ name, cpu, mainThread }) => [name, cpu, times(cpu / medians[0].cpu), mainThread]),
);
