import { execFile } from "node:child_process";
import { symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { folderWith } from "./folders.js";

// Laid out like the package, but apart from dist/, which another test may be rebuilding.
const scratch = folderWith({});
for (const name of ["artifacts", "node_modules"]) {
  symlinkSync(resolve(name), join(scratch, name), "junction");
}
const cli = join(scratch, "dist/main.mjs");
await build({
  entryPoints: ["cli/main.ts"],
  outdir: dirname(cli),
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  packages: "external",
});

/** Runs the CLI as a process of its own. */
export function gistwire(args, { cwd, input = "" } = {}) {
  return new Promise((done) => {
    const child = execFile(process.execPath, [cli, ...args], { cwd }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}
