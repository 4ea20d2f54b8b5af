import { execFile } from "node:child_process";
import { promisify } from "node:util";

export const BUNDLE_PATH = ".wrangler/bundle/index.js";
export const WRANGLER_PATH = "node_modules/wrangler/wrangler-dist/cli.js";

/** Keeps wrangler from waiting on the network for what a local run does not need. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** Builds the script and the static assets exactly as a deployment would upload them. */
export async function bundleWorker() {
  const command = [WRANGLER_PATH, "deploy", "--dry-run", "--outdir", ".wrangler/bundle"];
  await promisify(execFile)(process.execPath, command, { env: { ...process.env, ...OFFLINE } });
}
