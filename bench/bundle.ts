// The JavaScript that a browser loads for `summarize`: npm run bench -- bundle
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { printTable } from "./speed/measure.ts";

const FOLDER = "dist/web/playground";

const chunks = (...starts: string[]) =>
  readdirSync(FOLDER)
    .filter((name) => starts.some((start) => name.startsWith(start)))
    .map((name) => readFileSync(`${FOLDER}/${name}`));

const { outputFiles } = await build({
  stdin: { contents: 'export { summarize } from "./dist/index.js"', resolveDir: "." },
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  write: false,
});
const scripts: Record<string, Uint8Array[]> = {
  "The playground, for English text": chunks("in-browser", "chunk"),
  "More, for another language": chunks("word-lists"),
  "More, for HTML or Markdown": chunks("markup"),
  "`summarize` in your own bundle, with all of these": [outputFiles[0].contents],
};
const kibibytes = (files: Uint8Array[]) => Buffer.concat(files).length / 1024;
printTable(
  ["Minified", "KiB", "Gzipped"],
  Object.entries(scripts).map(([name, files]) => [
    name,
    kibibytes(files),
    kibibytes(files.map((file) => gzipSync(file))),
  ]),
);
