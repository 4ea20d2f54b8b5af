import { Command } from "commander";
import { GistwireError } from "../core/request/errors.ts";
import manifest from "../package.json" with { type: "json" };
import * as summarize from "./commands/summarize.ts";
import { warn } from "./terminal.ts";

/** Only the command that was named is loaded, and the commonest needs no second file. */
const COMMANDS = {
  summarize: () => summarize,
  brief: () => import("./commands/brief.ts"),
  digest: () => import("./commands/digest.ts"),
  site: () => import("./commands/site.ts"),
  "build-model": () => import("./commands/build-model.ts"),
  train: () => import("./commands/train.ts"),
  evaluate: () => import("./commands/evaluate.ts"),
  model: () => import("./commands/model.ts"),
};

async function main(): Promise<void> {
  const program = new Command("gistwire")
    .description(manifest.description)
    .version(manifest.version);
  const commands = Object.entries(COMMANDS);
  const named = commands.filter(([name]) => name === process.argv[2]);
  for (const [, load] of named.length > 0 ? named : commands) (await load()).register(program);
  await program.parseAsync();
}

main().catch((error) => {
  const code = error instanceof GistwireError ? ` (${error.code})` : "";
  warn(`${error instanceof Error ? error.message : error}${code}`);
  process.exitCode = 1;
});
