import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { build } from "esbuild";
import { publish } from "../../io/models/registry.ts";
import { bundleWorker } from "../../scripts/local/bundle.js";
import { modulesOf } from "../../scripts/local/worker.js";
import { startWorker } from "../../test/worker/harness.js";
import { mainThreadCpu, workerdCpu, workerdProcesses } from "../workerd-cpu.ts";

/** Ours, or one of those in this folder. */
export type Kind = "ours" | "empty" | "loading";

/** Background compilation needs this long to finish after start-up or a request. */
const SETTLE_MS = 300;

const started = new Set<string>();

export async function bundleWorkers(): Promise<void> {
  await bundleWorker();
  const entryPoints = ["bench/speed/*-worker.ts"];
  await build({ entryPoints, outdir: ".wrangler/bundle", bundle: true, format: "esm" });
}

/** A Worker in a workerd of its own. Ours has its models in R2, as a deployment does. */
export async function start(kind: Kind, languages = ["en"]) {
  const worker = await startWorker(
    kind === "ours"
      ? { vars: { MODEL_REFRESH_SECONDS: 60 } }
      : { modules: modulesOf(`.wrangler/bundle/${kind}-worker.js`) },
  );
  const processes = workerdProcesses().filter((process) => !started.has(process));
  for (const process of processes) started.add(process);
  await setTimeout(SETTLE_MS);
  const startUp = workerdCpu(processes);
  for (const language of languages) {
    const artifact = readFileSync(`artifacts/${language}.msgpack`);
    await publish(await worker.storage(), artifact, { activate: true });
  }
  await setTimeout(SETTLE_MS);
  const send = async (request: object, path = "/v1/summarize") => {
    const cpuNow = () => [workerdCpu(processes), mainThreadCpu(processes)];
    const [before, clock] = [cpuNow(), performance.now()];
    const response = await worker.post(path, request);
    const body = await response.text();
    if (!response.ok) throw new Error(body);
    const latency = performance.now() - clock;
    const [cpu, mainThread] = cpuNow().map((total, index) => total - before[index]);
    return { latency, cpu, mainThread };
  };
  return { send, startUp, close: worker.close };
}
