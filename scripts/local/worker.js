// Runs the bundled Worker in workerd, for `npm start`, the tests and the benchmarks.
import { readdirSync, readFileSync } from "node:fs";
import { Miniflare } from "miniflare";
import { readConfig } from "../config.js";
import { BUNDLE_PATH } from "./bundle.js";

export const HOST = "127.0.0.1";
const FRONT_PATH = "scripts/local/front.js";

/** What sets local development apart from a deployment. */
export const LOCAL_VARS = { LOCAL_DEVELOPMENT: true, PLAN: "paid", MODEL_REFRESH_SECONDS: 1 };

/** Miniflare's description of the Worker in wrangler.toml. Stores are named as wrangler names them. */
export function workerOptions(vars = {}) {
  const config = readConfig();
  const byBinding = (entries, describe) =>
    Object.fromEntries(entries.map((entry) => [entry.binding ?? entry.name, describe(entry)]));
  const [consumer] = config.queues.consumers;
  return {
    name: config.name,
    modules: modulesOf(FRONT_PATH, BUNDLE_PATH),
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    bindings: { ...config.vars, ...vars },
    kvNamespaces: byBinding(config.kv_namespaces, (it) => it.id ?? it.binding),
    r2Buckets: byBinding(config.r2_buckets ?? [], (it) => it.bucket_name),
    d1Databases: byBinding(config.d1_databases, (it) => it.database_id ?? it.binding),
    ratelimits: byBinding(config.ratelimits, ({ simple }) => ({ simple })),
    queueProducers: byBinding(config.queues.producers, (it) => it.queue),
    queueConsumers: {
      [consumer.queue]: {
        maxBatchSize: consumer.max_batch_size,
        maxBatchTimeout: consumer.max_batch_timeout,
        maxRetries: consumer.max_retries,
      },
    },
    serviceBindings: { [config.assets.binding]: "assets" },
  };
}

/** A Worker's script as its files, the entry point first. */
export function modulesOf(...paths) {
  return paths.map((path) => ({ type: "ESModule", path }));
}

/** Starts workerd with a Worker that listens on loopback itself. Port 0 is any free one. */
export async function startMiniflare({ port = 0, moreWorkers = [], ...options }) {
  const worker = { ...options, unsafeDirectSockets: [{ host: HOST, port }] };
  const workers = [worker, ...(options.serviceBindings ? [assetServer()] : []), ...moreWorkers];
  const miniflare = new Miniflare({ ...options, cf: false, host: HOST, port: 0, workers });
  try {
    return { miniflare, origin: (await miniflare.unsafeGetDirectURL()).origin };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}

function assetServer() {
  const { assets, compatibility_date: compatibilityDate } = readConfig();
  const noScript = { modules: true, script: "export default {}" };
  return {
    name: "assets",
    ...noScript,
    compatibilityDate,
    assets: { directory: assets.directory },
  };
}

/** Applies the D1 migrations that are due, and records them where wrangler would. */
export async function migrate(miniflare) {
  const [{ binding, migrations_dir: folder }] = readConfig().d1_databases;
  const database = await miniflare.getD1Database(binding);
  const columns = `id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE,
    applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL`;
  await database.prepare(`CREATE TABLE IF NOT EXISTS d1_migrations (${columns})`).run();
  const applied = (await database.prepare("SELECT name FROM d1_migrations").raw()).flat();
  const names = readdirSync(folder).sort();
  for (const name of names.filter((it) => it.endsWith(".sql") && !applied.includes(it))) {
    const migration = database.prepare(readFileSync(`${folder}/${name}`, "utf8"));
    const record = database.prepare("INSERT INTO d1_migrations (name) VALUES (?)").bind(name);
    await database.batch([migration, record]);
  }
}

/** The running Worker's own stores, as io/models/registry.ts wants them. */
export async function modelStorage(miniflare) {
  const { MODELS, MODEL_BUCKET } = await miniflare.getBindings();
  return {
    readPointer: (key) => MODELS.get(key),
    writePointer: (key, json) => MODELS.put(key, json),
    writeArtifact: (key, bytes) => (MODEL_BUCKET ?? MODELS).put(key, new Uint8Array(bytes)),
  };
}
