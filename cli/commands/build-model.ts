import { readFileSync, statSync } from "node:fs";
import type { Command } from "commander";
import { type BuildOptions, buildModel, DEFAULT_DIMENSIONS } from "../../build-model/build.ts";
import { describeModel, isModelCard } from "../../build-model/model-card.ts";
import { startShardThread } from "../../build-model/threads.ts";
import { decodeModel } from "../../core/model/artifact.ts";
import { encodeModel } from "../../core/model/encode.ts";
import { readDocuments } from "../../node/documents.ts";
import { checkOutputs, writeOutput } from "../../node/output.ts";
import { progressBar } from "../progress-bar.ts";
import { print } from "../terminal.ts";
import { wholeNumber } from "../whole-number.ts";

interface Flags extends Omit<BuildOptions, "sources" | "onProgress"> {
  out?: string;
  source?: string[];
  example?: string[];
  threads: number;
  encoding?: string;
}

export function register(program: Command): void {
  program
    .command("build-model")
    .description("build a model, and its model card, from a corpus")
    .argument("<corpus...>", "JSON Lines files (gzipped or not), text files, or folders of them")
    .option("-o, --out <file>", "where to write the model (default: LANGUAGE.msgpack)")
    .option("--language <code>", "the corpus's language (default: detected)")
    .option(
      "--dimensions <count>",
      `of the LSA space (default: ${DEFAULT_DIMENSIONS})`,
      wholeNumber(1),
    )
    .option("--vocabulary <count>", "how many terms to keep", wholeNumber(2), 30_000)
    .option("--seed <number>", "for the randomized SVD", wholeNumber(0), 1)
    .option("--threads <count>", "how many cores to use", wholeNumber(1), 2)
    .option("--encoding <name>", "the files' encoding (default: detected)")
    .option("--source <text...>", "for the card: where the corpus is from")
    .option("--licence <text>", "for the card: the model's licence", "Not stated")
    .option("--example <word...>", "for the card: words whose neighbours to show")
    .action(run);
}

async function run(corpus: string[], flags: Flags): Promise<void> {
  await checkOutputs([flags.out], corpus);
  const progress = progressBar();
  const shards = Array.from({ length: flags.threads }, startShardThread);
  const options = { ...flags, sources: flags.source ?? [], onProgress: progress.update };
  const { model, terms } = await buildModel(textsOf(corpus, flags), shards, options).finally(() => {
    progress.stop();
    return Promise.all(shards.map((shard) => shard.close()));
  });

  const bytes = await encodeModel(model);
  const stored = decodeModel(bytes);
  const path = flags.out ?? `${model.language}.msgpack`;
  const card = describeModel({
    model: stored,
    terms,
    bytes: bytes.length,
    examples: flags.example,
  });
  await writeOutput(path, bytes);
  const cardPath = cardPathFor(path);
  await writeOutput(cardPath, card);
  const size = `${terms.length} terms x ${model.dimensions} dimensions`;
  print(`Wrote ${stored.id} (${size}) to ${path}, and its card to ${cardPath}.`);
}

/** Nobody named this file, so it takes the place of an earlier card and of nothing else. */
function cardPathFor(modelPath: string): string {
  const stem = modelPath.replace(/\.msgpack$/, "");
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? `${stem}.md` : `${stem}-${copy}.md`;
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || (stats.isFile() && isModelCard(readFileSync(path, "utf8")))) return path;
  }
}

async function* textsOf(paths: string[], { encoding }: Flags): AsyncGenerator<string> {
  for (const path of paths) {
    for await (const { title, text } of readDocuments(path, { encoding })) {
      yield title ? `${title}\n\n${text}` : text;
    }
  }
}
