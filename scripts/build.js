// Builds the package into dist/. Bundling keeps the CLI's start-up short: few files to load, not hundreds.
import { execSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { buildWeb } from "./build-web.js";

const common = {
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2023",
  mainFields: ["module", "main"],
};

rmSync("dist", { recursive: true, force: true });

await build({
  ...common,
  entryPoints: {
    index: "core/index.ts",
    node: "node/index.ts",
    cli: "cli/main.ts",
    "shard-thread": "build-model/shard-thread.ts",
  },
  platform: "node",
  external: ["commander", "cli-progress", "ml-matrix", "wink-*", "write-file-atomic"],
});

// Built apart, so that what they share with the CLI does not cut it into more files.
await build({
  ...common,
  entryPoints: { worker: "functions/package-entry.ts", client: "functions/client.ts" },
  platform: "neutral",
  conditions: ["workerd", "worker", "browser"],
  external: ["hono"],
});

cpSync("functions/briefs/migrations", "dist/migrations", { recursive: true });

// Declarations only: type errors are for `npm run typecheck` to report.
execSync("npx tsc --project tsconfig.package.json", { stdio: "inherit" });

await buildWeb("dist/web");
