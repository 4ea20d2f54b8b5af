// The JavaScript that a browser loads for `summarize`: npm run bench -- bundle
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { printTable } from "./speed/measure.ts";

const FOLDER = "dist/web/playground";

const chunks = (...starts: string[]) =>
  readdirSync(FOLDER)
    .filter((name) => starts.some((start) => name.startsWith(start)))
    .map((name) => readFileSync(`${FOLDER}/${name}`));

/** What a user's bundler makes of an entry point, without the chunks that are loaded on demand. */
async function bundled(entry: string): Promise<Uint8Array[]> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { summarize } from "./dist/${entry}.js"`, resolveDir: "." },
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    splitting: true,
    outdir: ".",
    metafile: true,
    write: false,
  });
  const loaded = new Set(["stdin.js"]);
  for (const name of loaded) {
    for (const { path, kind } of metafile.outputs[name].imports) {
      if (kind === "import-statement") loaded.add(path);
    }
  }
  return outputFiles.filter(({ path }) => loaded.has(basename(path))).map((file) => file.contents);
}

const scripts: Record<string, Uint8Array[]> = {
  "The playground, for English text": chunks("in-browser", "chunk"),
  "More, for another language": chunks("word-lists"),
  "More, to shorten a sentence": chunks("shortening"),
  "More, for HTML or Markdown": chunks("markup"),
  "`summarize` in your own bundle, with all of these": await bundled("index"),
  "That of `gistwire/browser`, for English text": await bundled("browser"),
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
