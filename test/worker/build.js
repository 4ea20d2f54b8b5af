// Vitest's global set-up: one build of the Worker and of the package serves every test file.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { bundleWorker } from "../../scripts/local/bundle.js";

export async function setup() {
  // Tests of the source alone need no build.
  if (process.env.NO_BUILD) return;
  await Promise.all([bundleWorker(), promisify(execFile)(process.execPath, ["scripts/build.js"])]);
}
