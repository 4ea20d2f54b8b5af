// Builds the package into dist/.
import "./install.js";
import { execSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";

// Imported only now, since they need what may just have been installed.
const { build } = await import("rolldown");
const { buildWeb } = await import("./build-web.js");

/** Each group is bundled alone, so that sharing code with another does not cut it into more files. */
const GROUPS = {
  // One file, because V8 cannot fold constants across modules: two files are a tenth slower.
  library: { input: { index: "core/index.ts" }, platform: "neutral" },
  node: {
    input: { node: "node/index.ts" },
    platform: "node",
    plugins: [
      {
        resolveId: (id) =>
          id === "../core/index.ts" ? { id: "./index.js", external: true } : null,
      },
    ],
  },
  cli: {
    input: { cli: "cli/main.ts" },
    platform: "node",
    external: ["cli-progress", "ml-matrix", /^wink-/, "write-file-atomic"],
    preserveEntrySignatures: false,
    // Compiling is much of a short run, and there is less to compile this way.
    minify: true,
  },
  thread: {
    input: { "shard-thread": "build-model/shard-thread.ts" },
    platform: "node",
    external: ["ml-matrix", /^wink-/],
  },
  siteThread: {
    input: { "site-thread": "node/site/site-thread.ts" },
    platform: "node",
    minify: true,
  },
  worker: {
    input: { worker: "functions/package-entry.ts", client: "functions/client.ts" },
    platform: "browser",
    external: /^hono\b/,
  },
};

rmSync("dist", { recursive: true, force: true });

for (const [name, { minify, ...options }] of Object.entries(GROUPS)) {
  await build({
    ...options,
    resolve: { mainFields: ["module", "main"] },
    // V8 folds a top-level const into hot loops, but not a var: that is a tenth of a summary's time.
    output: { dir: "dist", chunkFileNames: `${name}-[name]-[hash].js`, topLevelVar: false, minify },
  });
}

cpSync("functions/briefs/migrations", "dist/migrations", { recursive: true });

// Declarations only: type errors are for `npm run typecheck` to report.
execSync("npx tsc --project tsconfig.package.json", { stdio: "inherit" });

await buildWeb("dist/web");
