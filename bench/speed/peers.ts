// gistwire beside its JavaScript peers, on text that none of them has seen before.
import { execFileSync } from "node:child_process";
import textRank from "ts-textrank";
import english from "wink-eng-lite-web-model";
import winkNlp from "wink-nlp";
import { drawChart } from "../../build-model/evaluate/chart.ts";
import type { SummaryRequest } from "../../core/request/request.ts";
import { median, printTable, timeOf, times } from "./measure.ts";
import { contentOf, kilobytesOf, type Reading } from "./workloads.ts";

export type Runner = (request: SummaryRequest) => unknown;

/** The contenders take this many turns at each set, so that a busy moment slows all alike. */
const TURNS = 10;
/** For each contender. V8 goes on optimizing gistwire for some thousands of requests. */
const PRACTICE_CPU_MS = 5000;
const FRESH_PROCESSES = 9;
const FIRST_ARTICLES = 100;
/** The only stages that wink-nlp's sentence importance needs. */
const TRIMMED = ["sbd", "pos"];

/** Prints the mean times in a warm process, and returns a chart of them. */
export function compareWarm(ours: Runner, practice: Reading, unseen: Reading): string {
  const runners = {
    gistwire: ours,
    "wink-nlp, trimmed": wink(TRIMMED),
    "wink-nlp, default": wink(),
    "ts-textrank": rankText(),
  };
  const names = Object.keys(runners);
  for (const run of Object.values(runners)) warmUp(run, practice);
  const means = [unseen.articles, unseen.clusters].map((requests) =>
    meanTimes(Object.values(runners), requests),
  );
  const titles = Object.entries({ articles: unseen.articles, "sets of ten": unseen.clusters }).map(
    ([name, requests]) => `${requests.length} ${name}, ${kilobytesOf(requests).toFixed(1)} KB each`,
  );
  printTable(
    ["Text seen once, mean ms", ...titles.flatMap((title) => [title, "Ratio"])],
    names.map((name, row) => [
      name,
      ...means.flatMap((column) => [column[row], times(column[row] / column[0])]),
    ]),
  );
  const panels = titles.map((title, column) => ({
    title,
    bars: names.map((label, row) => {
      const value = 1000 / means[column][row];
      return { label, value, text: value.toFixed(0), highlighted: row === 0 };
    }),
  }));
  return drawChart("Summaries per second, on one core", panels);
}

function warmUp(run: Runner, { articles, clusters }: Reading): void {
  const before = process.cpuUsage();
  while (process.cpuUsage(before).user < PRACTICE_CPU_MS * 1000) {
    for (const request of [...articles, ...clusters]) run(request);
  }
}

/** Total time over the number of requests, so that compiling and collecting garbage count. */
function meanTimes(runners: Runner[], requests: SummaryRequest[]): number[] {
  const totals = runners.map(() => 0);
  const share = Math.ceil(requests.length / TURNS);
  for (let first = 0; first < requests.length; first += share) {
    runners.forEach((run, contender) => {
      totals[contender] += timeOf(() => {
        for (const request of requests.slice(first, first + share)) run(request);
      });
    });
  }
  return totals.map((total) => total / requests.length);
}

/** Prints what a process's first articles take, before V8 has optimized anything. */
export function compareFresh({ articles }: Reading): void {
  const contenders = { gistwire: [], "wink-nlp, trimmed": TRIMMED };
  const runs = Object.keys(contenders).map((): number[][] => []);
  for (let round = 0; round < FRESH_PROCESSES; round++) {
    const texts = articles.slice(round * FIRST_ARTICLES).slice(0, FIRST_ARTICLES);
    const input = JSON.stringify(texts.map(contentOf));
    Object.values(contenders).forEach((stages, row) => {
      const words = ["bench/speed/fresh-process.js", ...stages];
      runs[row].push(JSON.parse(execFileSync(process.execPath, words, { input }).toString()));
    });
  }
  const medians = runs.map((rows) => rows[0].map((_, at) => median(rows.map((row) => row[at]))));
  const columns = [`First ${FIRST_ARTICLES} articles`, "Their CPU", "With loading"];
  printTable(
    ["A fresh process, median ms", ...columns.flatMap((title) => [title, "Ratio"])],
    Object.keys(contenders).map((name, row) => [
      name,
      ...medians[row].flatMap((time, at) => [time, times(time / medians[0][at])]),
    ]),
  );
}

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
