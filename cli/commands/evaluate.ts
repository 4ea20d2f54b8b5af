import { type Command, Option } from "commander";
import { drawChart } from "../../build-model/evaluate/chart.ts";
import { type Evaluation, evaluate, type System } from "../../build-model/evaluate/evaluate.ts";
import { columnOf, formatTables } from "../../build-model/evaluate/report.ts";
import type { Score } from "../../build-model/evaluate/rouge.ts";
import { readSummarySets } from "../../build-model/summary-sets.ts";
import { loadModel, SHIPPED_LANGUAGES } from "../../node/load-model.ts";
import { checkOutputs, writeOutput } from "../../node/output.ts";
import { progressBar } from "../progress-bar.ts";
import { print, printJson } from "../terminal.ts";
import { wholeNumber } from "../whole-number.ts";

const SYSTEMS: System[] = [
  "auto",
  "coverage",
  "svm-mmr",
  "svm",
  "mmr",
  "gvsm-mmr",
  "lsa-kmeans",
  "lead",
];

interface Flags {
  method: System[];
  words?: Record<string, number>;
  characters?: number;
  model?: string[];
  stem?: boolean;
  show: keyof Score;
  json?: boolean;
  chart?: string;
  encoding?: string;
}

export function register(program: Command): void {
  program
    .command("evaluate")
    .description("score methods against people's summaries, with ROUGE")
    .argument("<sets...>", "JSON Lines files of requests with `references`, or folders of them")
    .addOption(
      new Option("--method <names...>", "what to score; svm is svm-mmr without MMR")
        .choices(SYSTEMS)
        .default(SYSTEMS),
    )
    .option(
      "--words <budgets...>",
      "word budgets, for all sets or by name: 60 multinews=250",
      addBudget,
    )
    .option("--characters <number>", "a budget of characters, for all sets", wholeNumber(1))
    .option("--model <files...>", "models to use before the shipped ones")
    .option("--stem", "match English words by their Porter stems")
    .addOption(
      new Option("--show <part>", "which part of ROUGE")
        .choices(["f1", "recall", "precision"])
        .default("f1"),
    )
    .option("--json", "print every figure as JSON")
    .option("--chart <file>", "also draw ROUGE-2 as SVG")
    .option("--encoding <name>", "the files' encoding (default: detected)")
    .action(run);
}

/** The budget for all sets is kept under the empty name. */
function addBudget(text: string, budgets: Record<string, number> = {}): Record<string, number> {
  const separator = text.lastIndexOf("=");
  return {
    ...budgets,
    [text.slice(0, Math.max(0, separator))]: wholeNumber(1)(text.slice(separator + 1)),
  };
}

async function run(paths: string[], flags: Flags, command: Command): Promise<void> {
  const { words: budgets = {}, characters, stem = false } = flags;
  await checkOutputs([flags.chart], [...paths, ...(flags.model ?? [])]);
  const sets = await readSummarySets(paths, flags);
  const unknown = Object.keys(budgets).find(
    (name) => name && !sets.some((set) => set.name === name),
  );
  if (unknown) command.error(`error: --words names "${unknown}", which is not one of the sets`);
  const models = await Promise.all([...(flags.model ?? []), ...SHIPPED_LANGUAGES].map(loadModel));

  const progress = progressBar();
  const runs = sets.flatMap((set) => flags.method.map((system) => ({ set, system })));
  const evaluations = runs.flatMap(({ set, system }, done) => {
    progress.update("Evaluating", done + 1, runs.length);
    const words = budgets[set.name] ?? budgets[""];
    return evaluate(set, system, { words, characters, stem, models }) ?? [];
  });
  progress.stop();
  if (flags.json) printJson(evaluations);
  else print(formatTables(evaluations, flags.show));
  if (flags.chart) await writeOutput(flags.chart, chartOf(evaluations, flags.show));
}

function chartOf(evaluations: Evaluation[], part: keyof Score): string {
  const panels = [...new Set(evaluations.map(columnOf))].map((title) => ({
    title,
    bars: evaluations
      .filter((evaluation) => columnOf(evaluation) === title)
      .map(({ system, scores }) => {
        const value = scores["ROUGE-2"][part].mean * 100;
        return { label: system, value, text: value.toFixed(1), highlighted: system === "auto" };
      }),
  }));
  return drawChart(`ROUGE-2 ${part.replace("f", "F")}, by set and budget`, panels);
}
