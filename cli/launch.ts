#!/usr/bin/env node
// Runs the bundle of main.ts. Compiling it is a third of a short run, so V8's bytecode is kept
// beside it, as Python keeps its own. From Node 22.8 on, `module.enableCompileCache` could do this.
import { createRequire, Module } from "node:module";
import { Script } from "node:vm";

const require = createRequire(import.meta.url);
// Importing it would also load its streams and promises.
const fs: typeof import("node:fs") = require("node:fs");

const path = require.resolve("./cli-main.cjs");
/** Each command runs other functions, and so has bytecode of its own. */
const command = process.argv[2]?.match(/^[a-z][a-z-]*$/)?.[0] ?? "help";
/** V8 itself would take any bundle of the same length for the one that it compiled. */
const version = `${fs.statSync(path).mtimeMs}-${process.version}-${process.arch}`;
const cachePath = `${path}.${command}-${version}.cache`;

function readCache(): Buffer | undefined {
  try {
    return fs.readFileSync(cachePath);
  } catch {
    return undefined;
  }
}

/** Where the package is read-only, every run compiles. */
function writeCache(script: Script): void {
  const draft = `${cachePath}.${process.pid}`;
  try {
    fs.accessSync(path, fs.constants.W_OK);
    fs.writeFileSync(draft, script.createCachedData());
    fs.renameSync(draft, cachePath);
  } catch {
    fs.rm(draft, () => {});
  }
}

const cachedData = readCache();
const source = `(function (module, exports, require, __filename) {${fs.readFileSync(path, "utf8")}\n})`;
const script = new Script(source, { filename: path, cachedData });
if (!cachedData || script.cachedDataRejected) {
  process.once("beforeExit", (status) => status === 0 && writeCache(script));
}

// The other commands' files require this one, and must find it loaded.
const main = new Module(path);
main.loaded = true;
require.cache[path] = main;
script.runInThisContext()(main, main.exports, require, path);
