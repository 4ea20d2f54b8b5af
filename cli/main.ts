#!/usr/bin/env node
import { Command } from "commander";
import { GistwireError } from "../core/errors.ts";
import manifest from "../package.json" with { type: "json" };

const COMMANDS = ["summarize", "brief", "site", "build-model", "train", "evaluate", "model"];

const program = new Command("gistwire").description(manifest.description).version(manifest.version);

// Only the command that was named is loaded, which keeps start-up short.
const named = COMMANDS.filter((name) => name === process.argv[2]);
for (const name of named.length > 0 ? named : COMMANDS) {
  const { register } = await import(`./commands/${name}.ts`);
  register(program);
}

try {
  await program.parseAsync();
} catch (error) {
  const code = error instanceof GistwireError ? ` (${error.code})` : "";
  console.error(`gistwire: ${error instanceof Error ? error.message : error}${code}`);
  process.exitCode = 1;
}
