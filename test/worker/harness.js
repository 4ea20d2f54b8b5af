import { createInterface } from "node:readline";
import {
  LOCAL_VARS,
  migrate,
  modelStorage,
  startMiniflare,
  workerOptions,
} from "../../scripts/local/worker.js";

/**
 * Starts the bundle that ships, with empty storage. By default it is open and has the full limits.
 *
 * - `vars` adds to the Worker's variables.
 * - `outbound(request)` answers its fetches. Without it they go out, so use loopback servers only.
 * - `database` applies the D1 migrations.
 * - Anything else overrides an option of Miniflare, such as `r2Buckets: {}`.
 *
 * @param {Record<string, any>} [options]
 */
export async function startWorker({ vars, outbound, database = false, ...overrides } = {}) {
  const logs = [];
  const { miniflare, origin } = await startMiniflare({
    ...workerOptions(JSON.parse(JSON.stringify({ ...LOCAL_VARS, ...EMPTY_LISTS, ...vars }))),
    outboundService: outbound,
    handleRuntimeStdio(...streams) {
      for (const input of streams) createInterface({ input }).on("line", (line) => logs.push(line));
    },
    ...overrides,
  });
  if (database) await migrate(miniflare);
  const send = (path, init) => fetch(origin + path, init);
  return {
    miniflare,
    origin,
    logs,
    fetch: send,
    post: (path, body, headers) =>
      send(path, {
        method: "POST",
        body: JSON.stringify(body),
        headers: { "content-type": "application/json", ...headers },
      }),
    storage: () => modelStorage(miniflare),
    close: () => miniflare.dispose(),
  };
}

/** Whatever an operator has put in wrangler.toml stays out of the tests. */
const EMPTY_LISTS = { ALLOWED_HOSTS: [], SITE_HOSTS: [], CORS_ORIGINS: [], FEEDS: [] };
