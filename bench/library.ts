// The library in process, beside its peers: npm run bench -- library [DATA] [CHART.svg]
import { writeFileSync } from "node:fs";
import textRank from "ts-textrank";
import english from "wink-eng-lite-web-model";
import winkNlp from "wink-nlp";
import { drawChart } from "../build-model/evaluate/chart.ts";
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
import { contentOf, kilobytesOf, loadWorkloads } from "./speed/workloads.ts";

type Runner = (request: SummaryRequest) => unknown;

/** Turns are equally long, or a fast contender would spend its own on the garbage of the last. */
const TURN_MS = 300;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 5;

const [folder, chartPath] = process.argv.slice(2);
const { summarize, models } = await builtPackage();
const workloads = await loadWorkloads(folder);

const ours =
  (options: SummaryRequest = {}, model = models.en): Runner =>
  (request) =>
    summarize({ ...request, ...options }, model);

const sets = { Article: workloads.articles, "Ten articles": workloads.clusters };
const titles = Object.entries(sets).map(
  ([name, requests]) => `${name}, ${kilobytesOf(requests).toFixed(1)} KB`,
);

// The peers come first: a program uses one method, and V8 slows shared code once it has seen six.
const peers = {
  gistwire: ours(),
  "wink-nlp": wink(),
  "wink, trimmed": wink(["sbd", "pos"]),
  "ts-textrank": rankText(),
};
const peerMeans = compare(peers);
const methods = METHOD_NAMES.filter((method) => method !== "coverage");
compare({
  ...Object.fromEntries(methods.map((method) => [`\`${method}\``, ours({ method })])),
  "`auto` with `explain`": ours({ explain: true }),
});

const features = {
  Article: { run: ours(), requests: workloads.articles },
  "Article with a query": { run: ours(), requests: workloads.queries },
  "Article, no model": {
    run: (request: SummaryRequest) => summarize(request),
    requests: workloads.articles,
  },
  "Chinese article": { run: ours({}, models.zh), requests: workloads.chinese },
  "Web page": { run: ours(), requests: workloads.pages },
  "Ten articles": { run: ours(), requests: workloads.clusters },
  "Ten articles, query, ten read": { run: ours(), requests: workloads.updates },
};
const timings = sideBySide(Object.values(features));
printTable(
  ["`auto`, ms", "KB", "Median", "95%", "99%", "Per second", "µs per KB"],
  Object.entries(features).map(([name, { requests }], row) => {
    const [size, average] = [kilobytesOf(requests), mean(timings[row])];
    const percentiles = [0.5, 0.95, 0.99].map((share) => percentile(timings[row], share));
    return [name, size, ...percentiles, 1000 / average, (1000 * average) / size];
  }),
);
if (chartPath) writeFileSync(chartPath, chart());

/** Prints each runner's mean time on each set, against the first runner's, and returns the times. */
function compare(runners: Record<string, Runner>): number[][] {
  const means = Object.values(sets).map((requests) =>
    sideBySide(Object.values(runners).map((run) => ({ run, requests }))).map(mean),
  );
  const cellsOf = (row: number) =>
    means.flatMap((column) => [column[row], times(column[row] / column[0])]);
  printTable(
    ["Mean ms", ...titles.flatMap((title) => [title, "Ratio"])],
    Object.keys(runners).map((name, row) => [name, ...cellsOf(row)]),
  );
  return means;
}

/** Each request's median time. The contenders take turns, so that a busy moment slows all alike. */
function sideBySide(contenders: { run: Runner; requests: SummaryRequest[] }[]): number[][] {
  const samples = contenders.map(({ requests }) => requests.map((): number[] => []));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    contenders.forEach(({ run, requests }, contender) => {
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

/** Sentence importance, with the default pipeline or with only the stages that it needs. */
function wink(stages?: string[]): Runner {
  const nlp = winkNlp(english, stages);
  const { sentenceWiseImportance } = nlp.its as unknown as Record<string, never>;
  return (request) => nlp.readDoc(contentOf(request)).out(sentenceWiseImportance);
}

function rankText(): Runner {
  const {
    Summarizer,
    AbsoluteSummarizerConfig,
    SorensenDiceSimilarity,
    DefaultTextParser,
    NullLogger,
  } = textRank;
  const parts = [new SorensenDiceSimilarity(), new DefaultTextParser()] as const;
  const config = new AbsoluteSummarizerConfig(3, ...parts, 0.85, Summarizer.SORT_OCCURENCE);
  const summarizer = new Summarizer(config, new NullLogger());
  return (request) => summarizer.summarize(contentOf(request), "en");
}

function chart(): string {
  const panels = titles.map((title, column) => ({
    title,
    bars: Object.keys(peers).map((label, row) => {
      const value = 1000 / peerMeans[column][row];
      return { label, value, text: value.toFixed(0), highlighted: row === 0 };
    }),
  }));
  return drawChart("Summaries per second, on one core", panels);
}
