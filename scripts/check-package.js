// Installs the package outside the checkout and uses it as its users would.
// It comes from `npm pack`, or with --git from this repository's latest commit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { ARTICLE, PAGE, SENTENCES } from "../test/worker/fixtures.js";
import { readConfig } from "./config.js";
import { startMiniflare } from "./local/worker.js";

const folder = mkdtempSync(join(tmpdir(), "gistwire-"));
const inside = (path) => join(folder, path);
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const gistwire = (...args) => run("npx", "--no-install", "gistwire", ...args);

function install() {
  cpSync("test/package", folder, { recursive: true });
  writeFileSync(inside("package.json"), '{ "type": "module" }');
  const fromGit = process.argv.includes("--git");
  const source = fromGit
    ? `git+${pathToFileURL(".")}`
    : `./${run("npm", "pack", "--silent", resolve(".")).trim()}`;
  run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  for (const name of ["wrangler", "miniflare", "workerd"]) {
    assert(!existsSync(inside(`node_modules/${name}`)), `the package pulls in ${name}`);
  }
}

function commands() {
  writeFileSync(inside("story.txt"), ARTICLE);
  assert.match(JSON.parse(gistwire("summarize", "story.txt", "--json")).model, /^en-/);
  const brief = gistwire("brief", "ferry", "--feed", resolve("samples/feed.xml"), "--json");
  assert.equal(JSON.parse(brief).status, "ok");

  mkdirSync(inside("site"));
  writeFileSync(inside("site/story.html"), PAGE);
  gistwire("site", "site", "--min-words", "50");
  assert.match(readFileSync(inside("site/story.html"), "utf8"), /Key points/);
}

function modelBuilding() {
  const text = (index) => SENTENCES.filter((_, place) => (index >> place) & 1).join(" ");
  const lines = Array.from({ length: 255 }, (_, index) =>
    JSON.stringify({ text: text(index + 1) }),
  );
  writeFileSync(inside("corpus.jsonl"), lines.join("\n"));
  gistwire(
    "build-model",
    "corpus.jsonl",
    "--language",
    "en",
    "--dimensions",
    "4",
    "--out",
    "own.msgpack",
  );
  assert.match(
    gistwire("summarize", "story.txt", "--model", "own.msgpack", "--method", "lsa-kmeans"),
    /\w/,
  );
}

async function library() {
  const options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
  const sources = readdirSync("test/package");
  run(process.execPath, resolve("node_modules/typescript/bin/tsc"), ...options, ...sources);
  await build({ entryPoints: [inside("library.ts")], outdir: folder });
  assert.match(run(process.execPath, "library.js"), /^en-\w+ zh-\w+\ninvalid-request\n$/);
}

async function mountedApp() {
  // Bundling for browsers fails on any import of Node's own modules.
  const options = { bundle: true, format: "esm", platform: "browser", write: false };
  const { outputFiles } = await build({ entryPoints: [inside("worker.ts")], ...options });
  const { miniflare, origin } = await startMiniflare({
    modules: [{ type: "ESModule", path: "worker.js", contents: outputFiles[0].text }],
    compatibilityDate: readConfig().compatibility_date,
    bindings: { API_KEYS: "key" },
    handleRuntimeStdio: (stdout) => stdout.resume(),
  });
  const post = async (path, key) => {
    const headers = { authorization: `Bearer ${key}` };
    return (await fetch(origin + path, { method: "POST", headers, body: ARTICLE })).json();
  };
  try {
    assert.equal((await post("/own")).status, "ok");
    assert.equal((await post("/news/v1/summarize", "key")).status, "ok");
    assert.equal((await post("/news/v1/summarize", "wrong")).code, "unauthorized");
  } finally {
    await miniflare.dispose();
  }
}

try {
  for (const check of [install, commands, modelBuilding, library, mountedApp]) {
    await check();
    console.log(`ok ${check.name}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
