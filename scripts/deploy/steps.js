// @ts-check
// Every step can be repeated, so a deployment that stopped halfway is finished by running it again.
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { stringify } from "smol-toml";
import { wranglerStorage } from "../../cli/model-storage.ts";
import { DEPLOYED_CONFIG, NOT_PERMITTED, wrangler } from "../../cli/wrangler.ts";
import { publishShipped } from "../../io/models/registry.ts";
import { readConfig, shippedModels } from "../config.js";
import { feedVariables } from "../feed-variables.js";
import { bundleWorker, WRANGLER_PATH } from "../local/bundle.js";
import { checkAccount, PERMISSIONS, permissionAdvice } from "./check-account.js";
import { migrate } from "./migrate.js";
import { ensureBucket, ensureDatabase, ensureNamespace, ensureQueue } from "./resources.js";

/** @typedef {import("../config.js").Config} Config */

const WITH_CONFIG = ["--config", DEPLOYED_CONFIG];

/** @type {[title: string, step: (config: Config) => unknown, permission?: string][]} */
const STEPS = [
  ["Check the account's subdomain and the token's permissions", checkAccount],
  ["Find or create the KV namespace", ensureNamespace, PERMISSIONS.kv],
  ["Find or create the D1 database", ensureDatabase, PERMISSIONS.d1],
  ["Find or create the queue", ensureQueue, PERMISSIONS.queues],
  ["Find or create the R2 bucket, if the account has R2", ensureBucket],
  [`Write ${DEPLOYED_CONFIG}`, writeConfig],
  ["Apply the D1 migrations", migrate, PERMISSIONS.d1],
  ["Publish the shipped models", publishModels, PERMISSIONS.kv],
  ["Upload the Worker", upload],
  ["Create an API key, unless there is one", ensureKey, PERMISSIONS.scripts],
];

/** @param {{ plan?: string, dryRun?: boolean }} options */
export async function deploy({ plan, dryRun }) {
  const config = readConfig();
  const lastPlan = existsSync(DEPLOYED_CONFIG) ? readConfig(DEPLOYED_CONFIG).vars?.PLAN : "free";
  config.vars = { ...config.vars, PLAN: plan ?? config.vars?.PLAN ?? lastPlan };
  Object.assign(config.vars, await feedVariables(config.vars.FEEDS));
  config.preview_urls ??= false;
  await bundleWorker(); // Nothing is created for a Worker that does not build.
  const action = dryRun ? "Dry run: the Worker builds. This would deploy" : "Deploying";
  console.log(`${action} ${config.name} with the ${config.vars.PLAN} plan's limits.`);
  for (const [title, step, permission] of STEPS) {
    console.log(`- ${title}`);
    try {
      if (!dryRun) await step(config);
    } catch (error) {
      // A token that may read but not write passes the check.
      const isRefusal = permission && error instanceof Error && NOT_PERMITTED.test(error.message);
      throw isRefusal ? new Error(permissionAdvice([permission])) : error;
    }
  }
}

/** @param {Config} config */
function writeConfig(config) {
  const notice = "# Written by `npm run deploy`. Make your changes in wrangler.toml.";
  writeFileSync(DEPLOYED_CONFIG, `${notice}\n${stringify(config)}\n`);
}

async function publishModels() {
  const storage = wranglerStorage({ remote: true });
  for (const path of shippedModels()) await publishShipped(storage, readFileSync(path));
}

/** Wrangler gets the terminal: it prints the Worker's address. */
function upload() {
  const command = [WRANGLER_PATH, "deploy", ...WITH_CONFIG];
  const { status } = spawnSync(process.execPath, command, { stdio: "inherit" });
  if (status !== 0) throw new Error("wrangler deploy failed; its reason is above");
}

/** Until this step, a new Worker refuses every keyed route. */
async function ensureKey() {
  /** @type {{ name: string }[]} */
  const secrets = JSON.parse(await wrangler(["secret", "list", ...WITH_CONFIG]));
  if (secrets.some(({ name }) => name === "API_KEYS")) {
    return console.log("  The keys are unchanged.");
  }
  const key = `gw_${randomBytes(32).toString("base64url")}`;
  await wrangler(["secret", "put", "API_KEYS", ...WITH_CONFIG], key);
  console.log(`\nYour API key, shown this once and stored only in the Worker:\n\n  ${key}\n`);
}
