// @ts-check
// Each function finds a resource by name or creates it, and completes its entry in the configuration.
import { R2_UNAVAILABLE, unless, wrangler } from "../../cli/wrangler.ts";

/** @typedef {import("../config.js").Config} Config */

/** @param {Config} config */
export async function ensureNamespace({ name, kv_namespaces: [namespace] }) {
  const title = `${name}-models`;
  /** @returns {Promise<{ title: string, id: string }[]>} */
  const list = async () => JSON.parse(await wrangler(["kv", "namespace", "list"]));
  const find = async () => (await list()).find((entry) => entry.title === title)?.id;
  namespace.id ??= await findOrCreate(find, ["kv", "namespace", "create", title]);
}

/** @param {Config} config */
export async function ensureDatabase({ d1_databases: [database] }) {
  const name = database.database_name;
  /** @returns {Promise<{ name: string, uuid: string }[]>} */
  const list = async () => JSON.parse(await wrangler(["d1", "list", "--json"]));
  const find = async () => (await list()).find((entry) => entry.name === name)?.uuid;
  database.database_id ??= await findOrCreate(find, ["d1", "create", name]);
}

/** @param {Config} config */
export async function ensureQueue({ queues }) {
  const [{ queue }] = queues.producers;
  const found = await wrangler(["queues", "info", queue]).catch(unless(/does not exist/));
  if (found === undefined) await wrangler(["queues", "create", queue]);
}

/** @param {Config} config */
export async function ensureBucket(config) {
  const name = config.r2_buckets?.[0]?.bucket_name;
  if (name && (await findOrCreateBucket(name).catch(unless(R2_UNAVAILABLE)))) return;
  // Wrangler would try any bucket that is declared.
  delete config.r2_buckets;
  console.log("  R2 is not enabled or not permitted, so models are kept in KV.");
}

/** @param {string} name */
async function findOrCreateBucket(name) {
  const listing = await wrangler(["r2", "bucket", "list"]);
  if (!listing.split(/\s+/).includes(name)) await wrangler(["r2", "bucket", "create", name]);
  return name;
}

/**
 * @param {() => Promise<string | undefined>} find
 * @param {string[]} createCommand
 */
async function findOrCreate(find, createCommand) {
  const existing = await find();
  if (existing) return existing;
  await wrangler(createCommand);
  const created = await find();
  if (!created) {
    throw new Error(`${createCommand.at(-1)} was created but is not listed yet; run again`);
  }
  return created;
}
