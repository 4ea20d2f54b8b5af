import { join } from "node:path";
import { type Command, Option } from "commander";
import { readSummarySets } from "../../build-model/summary-sets.ts";
import { DEFAULTS } from "../../build-model/train/defaults.ts";
import { train } from "../../build-model/train/train.ts";
import { encodeModel } from "../../core/model/encode.ts";
import { loadModel, modelPath } from "../../node/load-model.ts";
import { checkOutputs, writeOutput } from "../../node/output.ts";
import { progressBar } from "../progress-bar.ts";
import { print } from "../terminal.ts";

interface Flags {
  model: string;
  out?: string;
  weights?: string;
  defaults?: string;
  only?: string[];
  encoding?: string;
}

export function register(program: Command): void {
  program
    .command("train")
    .description("fit a model's scorers to summaries that people wrote")
    .argument("<sets...>", "JSON Lines files of requests with `references`, or folders of them")
    .option("--model <language or file>", "the model to start from", "en")
    .option("-o, --out <file>", "write a copy of the model with the new weights")
    .option("--weights <file>", "write the weights by name, as JSON")
    .addOption(
      new Option(
        "--defaults <core folder>",
        "refit gistwire's own weights from a data folder",
      ).conflicts(["out", "weights"]),
    )
    .addOption(
      new Option("--only <names...>", "which defaults to refit").choices(Object.keys(DEFAULTS)),
    )
    .option("--encoding <name>", "the files' encoding (default: detected)")
    .action(run);
}

async function run(paths: string[], flags: Flags, command: Command): Promise<void> {
  if (flags.defaults) return refitDefaults(paths[0], flags.defaults, flags);
  if (!flags.out && !flags.weights) command.error("error: give --out, --weights or both");
  await checkOutputs([flags.out, flags.weights], [...paths, modelPath(flags.model)]);
  const model = await loadModel(flags.model);
  const sets = await readSummarySets(paths, flags);
  const progress = progressBar();
  const weights = train(sets, model, (done, total) => progress.update("Training", done, total));
  progress.stop();
  if (flags.weights) await writeOutput(flags.weights, asJson(weights));
  if (flags.out) await writeOutput(flags.out, await encodeModel({ ...model, weights }));
  const tasks = sets.reduce((sum, set) => sum + set.tasks.length, 0);
  const written = [flags.out, flags.weights].filter(Boolean).join(" and ");
  print(`Trained on ${tasks} tasks, and wrote ${written}.`);
}

async function refitDefaults(data: string, core: string, flags: Flags): Promise<void> {
  const model = await loadModel(flags.model);
  const labels = join(core, "../build-model/labels");
  for (const name of flags.only ?? Object.keys(DEFAULTS)) {
    const { file, fitFrom } = DEFAULTS[name];
    await writeOutput(join(core, file), asJson(await fitFrom(data, model, labels)));
    print(`Wrote ${join(core, file)}.`);
  }
}

function asJson(weights: object): string {
  return `${JSON.stringify(weights, null, 2)}\n`;
}
