// An isolate's memory in the largest request of each script: npm run bench -- memory DATA
// The debugger stops the Worker after each large allocation and at the summary's end, and the most
// that survives a full collection at any of these is reported. A third argument names one script.
import { readFileSync, writeFileSync } from "node:fs";
import { LIMITS } from "../core/request/limits.ts";
import { readJsonLines } from "../node/files.ts";
import { BUNDLE_PATH, bundleWorker } from "../scripts/local/bundle.js";
import { modulesOf } from "../scripts/local/worker.js";
import { startWorker } from "../test/worker/harness.js";
import { inspect } from "./isolate-memory.ts";
import { printTable } from "./speed/measure.ts";

/** The last line of `summarizeJob`. */
const LAST_LINE = /return job\d*\.explain/;
/** How core/scratch.ts allocates beyond its arena. */
const ALLOCATION = /(offset\d* < 0 \? )(new \w+Array\(length\d*\))/g;
const STOP_IF_LARGE = "((array) => { if (array.byteLength > 3e6) debugger; return array; })";
const STOPPING_PATH = ".wrangler/bundle/stopping.js";
/** Room for the rest of a request. */
const SPARE = 0.99;

const [folder, only] = process.argv.slice(2);
if (!folder) throw new Error("this benchmark needs a data folder that holds corpus/ and dev/");

const english = await textOf("corpus/en/wikinews-2019-2020", "corpus/en/enwiki-core-2020");
const chinese = await textOf("corpus/zh/zhwiki-2023");
const TEXTS: Record<string, string> = {
  Latin: english,
  Han: chinese,
  Greek: await textOf("dev/multiling-el"),
  Arabic: await textOf("dev/multiling-ar"),
  // Real text in other letters, which has as many different words as real text has.
  Cyrillic: inLetters(english, /[a-z]/g, 0x430, 26),
  Devanagari: inLetters(english, /[a-z]/gi, 0x915, 32),
  Thai: inLetters(chinese, /\p{sc=Han}/gu, 0xe01, 46),
  Kana: inLetters(chinese, /[\u4e00-\u5fff]/g, 0x3042, 80),
  Hangul: inLetters(chinese, /\p{sc=Han}/gu, 0xac00, 2000).replace(/[가-힣]{3}/g, "$& "),
};

await bundleWorker();
const bundle = readFileSync(BUNDLE_PATH, "utf8");
if (!LAST_LINE.test(bundle) || !ALLOCATION.test(bundle)) throw new Error("the bundle has changed");
const stopping = bundle
  .replace(LAST_LINE, "debugger; $&")
  .replace(ALLOCATION, `$1${STOP_IF_LARGE}($2)`);
writeFileSync(STOPPING_PATH, stopping);

const rows = [];
for (const [script, text] of Object.entries(TEXTS)) {
  if (only && script !== only) continue;
  const row = [script];
  for (const request of requestsOf(text)) row.push(await megabytesOf(request));
  rows.push(row);
}
printTable(
  ["Isolate, MB", "One text", "500 documents, half read, a query", "HTML, `coverage`"],
  rows,
);

function requestsOf(all: string): object[] {
  const text = all.slice(0, LIMITS.characters * SPARE);
  const size = Math.floor(text.length / LIMITS.documents);
  const documents = Array.from({ length: LIMITS.documents }, (_, index) => ({
    text: text.slice(index * size, (index + 1) * size),
  }));
  const paragraphs = text.replace(/[<&]/g, " ").replace(/\n+/g, "<p>");
  const spareBytes = LIMITS.bodyBytes * SPARE - Buffer.byteLength(JSON.stringify(paragraphs));
  const query = text.slice(0, 12);
  return [
    { text },
    { documents, alreadyRead: documents.splice(LIMITS.documents / 2), query },
    {
      html: `<script>${" ".repeat(spareBytes)}</script><main><p>${paragraphs}</main>`,
      method: "coverage",
    },
  ];
}

/** In a fresh isolate that has loaded both shipped models. */
async function megabytesOf(request: object): Promise<string> {
  const worker = await startWorker({ inspectorPort: 0, modules: modulesOf(STOPPING_PATH) });
  try {
    for (const text of [english, chinese]) {
      await (await worker.post("/v1/summarize", { text: text.slice(0, 2000) })).text();
    }
    const inspector = await inspect(worker.miniflare);
    await inspector.call("Debugger.enable");
    let paused = inspector.event("Debugger.paused");
    const answer = worker.post("/v1/summarize", request).then((response) => response.text());
    let megabytes = 0;
    while (typeof (await Promise.race([paused, answer])) !== "string") {
      megabytes = Math.max(megabytes, await inspector.megabytes());
      paused = inspector.event("Debugger.paused");
      await inspector.call("Debugger.resume");
    }
    const { status, detail } = JSON.parse(await answer);
    if (typeof status === "number") return `refused: ${detail}`;
    inspector.close();
    return megabytes.toFixed(0);
  } finally {
    await worker.close();
  }
}

/** As much text as a request may hold. A set that has less is repeated. */
async function textOf(...sets: string[]): Promise<string> {
  let text = "";
  for (const set of sets) {
    for await (const record of readJsonLines(`${folder}/${set}.jsonl.gz`)) {
      if (text.length >= LIMITS.characters) break;
      for (const document of Object(record).documents ?? [record]) text += `${document.text}\n\n`;
    }
  }
  return text.repeat(Math.ceil(LIMITS.characters / text.length));
}

function inLetters(text: string, letters: RegExp, first: number, count: number): string {
  return text.replace(letters, (letter) =>
    String.fromCharCode(first + (letter.charCodeAt(0) % count)),
  );
}
