// @ts-check
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";

/**
 * As much of wrangler.toml as the type-checked scripts use.
 *
 * @typedef {object} Config
 * @property {string} name
 * @property {string} compatibility_date
 * @property {string} [account_id]
 * @property {boolean} [preview_urls]
 * @property {{ PLAN?: string, FEEDS?: string | string[] }} [vars]
 * @property {{ directory: string }} assets
 * @property {{ id?: string }[]} kv_namespaces
 * @property {{ bucket_name: string }[]} [r2_buckets]
 * @property {{ binding: string, database_name: string, database_id?: string, migrations_dir: string }[]} d1_databases
 * @property {{ producers: { queue: string }[] }} queues
 */

/** wrangler.toml, the one description of the Worker for local runs, tests and deployment. */
export function readConfig(path = "wrangler.toml") {
  return /** @type {Config} */ (parse(new TextDecoder().decode(readFileSync(path))));
}

/** The paths of the artifacts that ship with the project. */
export function shippedModels() {
  const names = existsSync("artifacts") ? readdirSync("artifacts") : [];
  return names.filter((name) => name.endsWith(".msgpack")).map((name) => `artifacts/${name}`);
}
