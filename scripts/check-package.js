// @ts-check
// Installs the package outside the checkout and uses it as its users would.
// It comes from `npm pack`, or with --git from this repository's latest commit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  lstatSync,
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
import { readConfig } from "./config.js";
import { startMiniflare } from "./local/worker.js";

const MOST_PACKAGES = 15;
const MOST_MEGABYTES = 30;
/** Enough pages for `site` to start a thread. */
const SITE_PAGES = 300;

const ARTICLE = readFileSync("samples/flood-wall.txt", "utf8");
const SENTENCES = ARTICLE.split(/(?<=\.)\s+/);
const FEED = resolve("samples/feed.xml");

const folder = mkdtempSync(join(tmpdir(), "gistwire-"));
/** @type {(path: string) => string} */
const inside = (path) => join(folder, path);
/** @type {(command: string, ...words: string[]) => string} */
const run = (command, ...words) =>
  execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
/** @type {(line: string, ...paths: string[]) => string} */
const gistwire = (line, ...paths) =>
  run("npx", "--no-install", "gistwire", ...line.split(" "), ...paths);

function install() {
  cpSync("test/package", folder, { recursive: true });
  writeFileSync(inside("package.json"), '{ "type": "module" }');
  const fromGit = process.argv.includes("--git");
  const source = fromGit
    ? `git+${pathToFileURL(".")}`
    : `./${run("npm", "pack", "--silent", resolve(".")).trim()}`;
  run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
}

function size() {
  const packages = JSON.parse(run("npm", "query", ":root *")).length;
  const files = readdirSync(inside("node_modules"), { recursive: true, encoding: "utf8" });
  const blocks = files.map((name) => lstatSync(inside(`node_modules/${name}`)).blocks);
  const megabytes = (512 * blocks.reduce((sum, count) => sum + count)) / 1e6;
  console.log(`${packages} packages, ${megabytes.toFixed(1)} MB on disk`);
  assert(packages <= MOST_PACKAGES, "too many packages; one that is bundled is a devDependency");
  assert(megabytes <= MOST_MEGABYTES, "the installed package is too large");
}

function notices() {
  const text = readFileSync(inside("node_modules/gistwire/dist/NOTICES.txt"), "utf8");
  for (const part of [/^opencc-js /m, /Apache License\s+Version 2.0/, /^commander /m, /^zod /m]) {
    assert.match(text, part);
  }
}

function commands() {
  writeFileSync(inside("story.txt"), ARTICLE);
  assert.match(JSON.parse(gistwire("summarize story.txt --json")).model, /^en-/);
  writeFileSync(inside("story.md"), Buffer.from(`# Café\n\n${ARTICLE}`, "latin1"));
  assert.equal(JSON.parse(gistwire("summarize story.md --json")).documents[0].title, "Café");
  assert.equal(JSON.parse(gistwire("brief ferry --json --feed", FEED)).status, "ok");
  assert.equal(JSON.parse(gistwire("digest --json --no-pages --feed", FEED)).status, "ok");
  assert.throws(() => gistwire("model list"), /wrangler is not installed here/);
}

function site() {
  mkdirSync(inside("site"));
  const html = `<title>Wall</title><article><p>${ARTICLE.replaceAll("\n\n", "<p>")}</article>`;
  for (let page = 0; page < SITE_PAGES; page++) writeFileSync(inside(`site/${page}.html`), html);
  assert.match(gistwire("site site"), new RegExp(`^Changed ${SITE_PAGES} of`));
}

function modelBuilding() {
  const tasks = Array.from({ length: 255 }, (_, index) => {
    const sentences = SENTENCES.filter((_, place) => ((index + 1) >> place) & 1);
    return JSON.stringify({ text: sentences.join(" "), references: sentences.slice(0, 1) });
  });
  writeFileSync(inside("tasks.jsonl"), tasks.join("\n"));
  gistwire("build-model tasks.jsonl --language en --dimensions 4 --out own.msgpack");
  gistwire("train tasks.jsonl --model own.msgpack --out trained.msgpack");
  assert.match(gistwire("evaluate tasks.jsonl --method auto --model trained.msgpack"), /ROUGE/);
  assert.match(gistwire("summarize story.txt --model trained.msgpack --method lsa-kmeans"), /\w/);
}

async function library() {
  const tsc = [
    resolve("node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
  ];
  // The Worker's declarations name Cloudflare's globals. The library's must need nothing else.
  run(process.execPath, ...tsc, "--skipLibCheck", ...readdirSync("test/package"));
  run(process.execPath, ...tsc, "library.ts");
  await build({ entryPoints: [inside("library.ts")], outdir: folder });
  assert.match(run(process.execPath, "library.js"), /^en-\w+ zh-\w+\ninvalid-request\n$/);
}

async function mountedApp() {
  // Bundling for browsers fails on any import of Node's own modules.
  const { outputFiles } = await build({
    entryPoints: [inside("worker.ts")],
    bundle: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  const { miniflare, origin } = await startMiniflare({
    modules: [{ type: "ESModule", path: "worker.js", contents: outputFiles[0].text }],
    compatibilityDate: readConfig().compatibility_date,
    bindings: { API_KEYS: "key" },
    handleRuntimeStdio: (/** @type {NodeJS.ReadableStream} */ stdout) => stdout.resume(),
  });
  /** @type {(path: string, key: string) => Promise<number>} */
  const statusOf = async (path, key) => {
    const headers = { authorization: `Bearer ${key}` };
    return (await fetch(origin + path, { method: "POST", headers, body: ARTICLE })).status;
  };
  try {
    assert.equal(await statusOf("/own", "none"), 200);
    assert.equal(await statusOf("/news/v1/summarize", "key"), 200);
    assert.equal(await statusOf("/news/v1/summarize", "wrong"), 401);
  } finally {
    await miniflare.dispose();
  }
}

try {
  for (const check of [
    install,
    size,
    notices,
    commands,
    site,
    modelBuilding,
    library,
    mountedApp,
  ]) {
    await check();
    console.log(`ok ${check.name}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
