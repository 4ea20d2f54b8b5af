// Builds the embed script and the playground into the Worker's static assets.
import { copyFileSync } from "node:fs";
import { build } from "esbuild";

const FOR_BROWSERS = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

export async function buildWeb(directory) {
  await Promise.all([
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
      // Without a hash, each build replaces the chunks of the one before.
      chunkNames: "[name]",
    }),
  ]);
  copyFileSync("web/playground/index.html", `${directory}/index.html`);
  copyFileSync("web/playground/icon.svg", `${directory}/playground/icon.svg`);
  copyFileSync("web/_headers", `${directory}/_headers`);
}
