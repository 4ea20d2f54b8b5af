// Bundles the package into dist/. Bundling keeps the CLI's start-up short: one file to load, not hundreds.
import { existsSync, rmSync } from "node:fs";
import { build } from "esbuild";

const entryPoints = {
  index: "core/index.ts",
  node: "node/index.ts",
  cli: "cli/main.ts",
  "shard-thread": "build-model/shard-thread.ts",
};

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: Object.fromEntries(
    Object.entries(entryPoints).filter(([, path]) => existsSync(path)),
  ),
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  external: ["commander", "cli-progress", "ml-matrix", "wink-nlp", "wink-eng-lite-web-model"],
});
