// @ts-check
// Every library is bundled, but for those in `dependencies` of package.json.
import { build } from "rolldown";
import { ON_DEMAND_IMPORT, standInFor } from "../on-demand.js";

/** Hono must be the user's own copy for the app to be mounted, and wink is 4 MB that cannot shrink. */
const INSTALLED = [/^hono\b/, /^wink-/];

/**
 * Each group is bundled alone, so that sharing code with another does not cut it into more files.
 *
 * @type {Record<string, import("rolldown").InputOptions & { output?: import("rolldown").OutputOptions }>}
 */
const GROUPS = {
  // One file, because V8 cannot fold constants across modules: two files are a tenth slower.
  library: { input: { index: "core/index.ts" }, platform: "neutral" },
  browser: {
    input: { browser: "web/library/index.ts" },
    platform: "browser",
    plugins: [
      { name: "on demand", resolveId: (id) => (ON_DEMAND_IMPORT.test(id) ? standInFor(id) : null) },
    ],
  },
  node: {
    input: { node: "node/index.ts" },
    plugins: [
      {
        name: "share the library",
        resolveId: (id) =>
          id === "../core/index.ts" ? { id: "./index.js", external: true } : null,
      },
    ],
  },
  launcher: { input: { cli: "cli/launch.ts" } },
  // CommonJS, because only a script's bytecode can be kept, and a script cannot use import().
  cli: {
    input: { main: "cli/main.ts" },
    preserveEntrySignatures: false,
    output: {
      format: "cjs",
      strict: true,
      dynamicImportInCjs: false,
      minify: true,
      entryFileNames: "cli-[name].cjs",
      chunkFileNames: "cli-[name]-[hash].cjs",
    },
  },
  shard: { input: { "shard-thread": "build-model/shard-thread.ts" } },
  site: { input: { "site-thread": "node/site/site-thread.ts" }, output: { minify: true } },
  worker: {
    input: { worker: "functions/package-entry.ts", client: "functions/client.ts" },
    platform: "browser",
  },
};

/** Writes the package's code to dist/, and returns the paths of the modules that are in it. */
export async function writeBundles() {
  const builds = Object.entries(GROUPS).map(([name, { output, ...options }]) =>
    build({
      platform: "node",
      external: INSTALLED,
      resolve: { mainFields: ["module", "main"] },
      ...options,
      // V8 folds a top-level const into hot loops, but not a var: that is a tenth of a summary's time.
      output: {
        dir: "dist",
        chunkFileNames: `${name}-[name]-[hash].js`,
        topLevelVar: false,
        ...output,
      },
    }),
  );
  const files = (await Promise.all(builds)).flatMap(({ output }) => output);
  return files.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}
