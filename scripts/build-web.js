// @ts-check
// Builds the embed script and the playground into the Worker's static assets.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { ON_DEMAND_IMPORT, standInFor } from "./on-demand.js";
import { noticesOf } from "./package/notices.js";

/** @satisfies {import("esbuild").BuildOptions} */
const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
  metafile: true,
};

/** @type {import("esbuild").Plugin} */
const ON_DEMAND = {
  name: "on demand",
  setup: ({ onResolve }) =>
    onResolve({ filter: ON_DEMAND_IMPORT }, ({ path }) => ({ path: standInFor(path) })),
};

/**
 * Returns the paths of the modules that went into the scripts.
 *
 * @param {string} directory
 */
export async function buildWeb(directory) {
  // Chunks are named by their content, so earlier ones would pile up.
  rmSync(`${directory}/playground`, { recursive: true, force: true });
  const builds = await Promise.all([
    build({
      ...FOR_BROWSERS,
      entryPoints: ["web/embed/index.ts"],
      outfile: `${directory}/gistwire.js`,
    }),
    build({
      ...FOR_BROWSERS,
      entryPoints: { main: "web/playground/main.ts", styles: "web/playground/styles/index.css" },
      outdir: `${directory}/playground`,
      format: "esm",
      splitting: true,
      plugins: [ON_DEMAND],
      // A module is always read as UTF-8, in which word lists are half the size that escapes are.
      charset: "utf8",
    }),
  ]);
  copyFileSync("web/playground/index.html", `${directory}/index.html`);
  copyFileSync("web/playground/icon.svg", `${directory}/playground/icon.svg`);
  copyFileSync("web/_headers", `${directory}/_headers`);
  const modules = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(`${directory}/notices.txt`, noticesOf(modules));
  return modules;
}
