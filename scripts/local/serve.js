// `npm start`: the bundle that ships, in workerd, on local stand-ins for Cloudflare's storage.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { parseEnv } from "node:util";
import { readConfig, shippedModels } from "../config.js";
import { importSource } from "../import-source.js";
import { refreshFeeds, serveSampleFeed } from "../sample-feed.js";
import { bundleWorker } from "./bundle.js";
import {
  HOST,
  LOCAL_VARS,
  migrate,
  modelStorage,
  startMiniflare,
  workerOptions,
} from "./worker.js";

/** Wrangler keeps local data here too, so `gistwire model` reaches the running Worker's stores. */
const STATE = ".wrangler/state/v3";
/** Cron triggers do not fire locally. */
const FEED_REFRESH_MS = 30 * 60_000;
/** The variables that the shell may set, as in `SITE_HOSTS=localhost npm start`. */
const SHELL_VARS =
  /^(API_KEYS|PLAN|FEEDS|CONTACT|ARTICLE_DAYS|CORS_ORIGINS|(ALLOWED|SITE)_HOSTS|(FETCH_TIMEOUT|MODEL_REFRESH)_SECONDS)$/;

export async function serve() {
  const port = await freePort(process.env.PORT || "8787");
  const [{ publishShipped }, { listOf }, { feedVariables }] = await Promise.all([
    importSource("io/models/registry.ts"),
    importSource("functions/env.ts"),
    importSource("scripts/feed-variables.js"),
    bundleWorker(),
  ]);
  const vars = localVars();
  if (listOf(vars.FEEDS).length === 0) {
    const { url, list } = await serveSampleFeed();
    vars.FEEDS = [url, list];
  }
  Object.assign(vars, await feedVariables(vars.FEEDS));
  const persistence = {
    kvPersist: `${STATE}/kv`,
    r2Persist: `${STATE}/r2`,
    d1Persist: `${STATE}/d1`,
  };
  const options = { ...workerOptions(vars), ...persistence };
  const [key] = listOf(vars.API_KEYS);
  const refresh = (origin) => refreshFeeds(origin, key ? { authorization: `Bearer ${key}` } : {});

  // Storage is filled through another port, so that the real one answers only when all is ready.
  const setUp = await startMiniflare({ ...options, handleRuntimeStdio: showErrorsOnly });
  const storage = await modelStorage(setUp.miniflare);
  for (const path of shippedModels()) await publishShipped(storage, readFileSync(path));
  await migrate(setUp.miniflare);
  await refresh(setUp.origin);
  await setUp.miniflare.dispose();

  // Miniflare stops workerd when this process is interrupted or terminated.
  const { origin } = await startMiniflare({ ...options, port });
  const refreshInBackground = () => refresh(origin).catch((error) => console.error(error.message));
  setInterval(refreshInBackground, FEED_REFRESH_MS);
  refreshInBackground(); // The local queue is in memory, so what the set-up had not yet read is queued again.
  console.log(`gistwire is ready at ${origin} (playground: /, API reference: /reference)`);
}

/** Later sources win: wrangler.toml, local defaults, .dev.vars, the shell. */
function localVars() {
  const file = existsSync(".dev.vars") ? new TextDecoder().decode(readFileSync(".dev.vars")) : "";
  const shell = Object.entries(process.env).filter(([name]) => SHELL_VARS.test(name));
  return { ...readConfig().vars, ...LOCAL_VARS, ...parseEnv(file), ...Object.fromEntries(shell) };
}

function showErrorsOnly(stdout, stderr) {
  stdout.resume();
  stderr.pipe(process.stderr);
}

/** Fails at once, and clearly, when the port cannot be had. Port 0 stands for any free one. */
function freePort(text) {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new Error(`PORT=${text} is not a port`);
  return new Promise((resolve, reject) => {
    const probe = createServer().listen(Number(text), HOST, () => {
      probe.close(() => resolve(Number(text)));
    });
    probe.on("error", ({ code }) => {
      reject(new Error(`cannot listen on ${HOST}:${text} (${code}); choose another with PORT`));
    });
  });
}
