// The library in process, beside its peers: npm run bench -- library [DATA] [CHART.svg]
import { writeFileSync } from "node:fs";
import { METHOD_NAMES, type SummaryRequest } from "../core/request/request.ts";
import {
  builtPackage,
  mean,
  median,
  percentile,
  printTable,
  timeOf,
  times,
} from "./speed/measure.ts";
import { compareFresh, compareWarm, type Runner } from "./speed/peers.ts";
import { kilobytesOf, loadReadings, loadWorkloads, TEASER } from "./speed/workloads.ts";

/** Turns are equally long, or a fast contender would spend its own on the garbage of the last. */
const TURN_MS = 150;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 4;

const [folder, chartPath] = process.argv.slice(2);
const { summarize, groupStories, models } = await builtPackage();

const ours =
  (options: SummaryRequest = {}, model = models.en): Runner =>
  (request) =>
    summarize({ ...request, ...options }, model);

// The peers come first: a program uses one method, and V8 slows shared code once it has seen six.
const { practice, unseen } = await loadReadings(folder);
const chart = compareWarm(ours(), practice, unseen);
if (chartPath) writeFileSync(chartPath, chart);
compareFresh(unseen);

const workloads = await loadWorkloads(folder);
compareFeatures();
compareMethods();

function compareFeatures(): void {
  const { articles, clusters, queries, chinese, pages, updates, days } = workloads;
  const features: Record<string, [Runner, SummaryRequest[]]> = {
    Article: [ours(), articles],
    "Article, `edit` off": [ours({ edit: false }), articles],
    "Article, as a teaser": [ours(TEASER), articles],
    "Article with a query": [ours(), queries],
    "Article, no model": [(request) => summarize(request), articles],
    "Chinese article": [ours({}, models.zh), chinese],
    "Web page": [ours(), pages],
    "Ten articles": [ours(), clusters],
    "Ten articles, as a teaser": [ours(TEASER), clusters],
    "Ten articles, query, ten read": [ours(), updates],
    "Grouping a digest's articles": [
      ({ documents = [] }) => groupStories(documents, models.en),
      days,
    ],
  };
  const timings = sideBySide(Object.values(features));
  printTable(
    ["`auto`, repeated, ms", "KB", "Median", "95%", "99%", "Per second", "µs per KB"],
    Object.entries(features).map(([name, [, requests]], row) => {
      const [size, average] = [kilobytesOf(requests), mean(timings[row])];
      const percentiles = [0.5, 0.95, 0.99].map((share) => percentile(timings[row], share));
      return [name, size, ...percentiles, 1000 / average, (1000 * average) / size];
    }),
  );
}

function compareMethods(): void {
  const methods = METHOD_NAMES.filter((method) => method !== "coverage");
  const runners = {
    ...Object.fromEntries(methods.map((method) => [`\`${method}\``, ours({ method })])),
    "`auto` with `explain`": ours({ explain: true }),
  };
  const means = [workloads.articles, workloads.clusters].map((requests) =>
    sideBySide(Object.values(runners).map((run) => [run, requests])).map(mean),
  );
  printTable(
    ["Repeated, mean ms", "Article", "Ratio", "Ten articles", "Ratio"],
    Object.keys(runners).map((name, row) => [
      name,
      ...means.flatMap((column) => [column[row], times(column[row] / column[0])]),
    ]),
  );
}

/** Each request's median time. The contenders take turns, so that a busy moment slows all alike. */
function sideBySide(contenders: [Runner, SummaryRequest[]][]): number[][] {
  const samples = contenders.map(([, requests]) => requests.map((): number[] => []));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    contenders.forEach(([run, requests], contender) => {
      const turnEnd = performance.now() + TURN_MS;
      do {
        const timings = requests.map((request) => timeOf(() => run(request)));
        if (round >= 0) {
          for (const [index, time] of timings.entries()) samples[contender][index].push(time);
        }
      } while (performance.now() < turnEnd);
    });
  }
  return samples.map((perRequest) => perRequest.map(median));
}
