// Summarizes the texts on standard input, with gistwire or, given its stages, with wink-nlp. Prints
// the milliseconds that they took, the CPU of all threads meanwhile, and the time with loading.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const stages = process.argv.slice(2);
const texts = JSON.parse(readFileSync(0, "utf8"));

const started = performance.now();
const run = await (stages.length > 0 ? loadWink() : loadGistwire());
const [loaded, cpuBefore] = [performance.now(), process.cpuUsage()];
for (const text of texts) run(text);
const [ended, { user, system }] = [performance.now(), process.cpuUsage(cpuBefore)];
console.log(JSON.stringify([ended - loaded, (user + system) / 1000, ended - started]));

async function loadGistwire() {
  const { summarize } = await import(pathToFileURL("dist/index.js"));
  const { loadModel } = await import(pathToFileURL("dist/node.js"));
  const model = await loadModel("en");
  return (text) => summarize({ text }, model);
}

async function loadWink() {
  const { default: winkNlp } = await import("wink-nlp");
  const { default: english } = await import("wink-eng-lite-web-model");
  const nlp = winkNlp(english, stages);
  return (text) => nlp.readDoc(text).out(nlp.its.sentenceWiseImportance);
}
