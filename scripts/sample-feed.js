// @ts-check
// The fictional feeds behind `npm start`. They are served from here, so no deployment can hold them.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{ lastSuccess: string | null, lastError: { date: string } | null }} FeedStatus */

const LONGEST_WAIT_MS = 10_000;

const SAMPLE_PATH = /^\/(subscriptions\.opml|feeds\/[\w-]+\.xml)$/;

/** Serves the sample feeds on a free loopback port: one at `url`, and all in the OPML at `list`. */
export async function serveSampleFeed() {
  const server = createServer(({ url = "" }, response) => {
    const file = new URL(`../samples${SAMPLE_PATH.test(url) ? url : "/feed.xml"}`, import.meta.url);
    response.writeHead(existsSync(file) ? 200 : 404, {
      "content-type": "application/xml; charset=utf-8",
    });
    response.end(existsSync(file) ? readFileSync(file) : "");
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  return {
    url: `${origin}/feed.xml`,
    list: `${origin}/subscriptions.opml`,
    close: () => server.close(),
  };
}

/**
 * Has a Worker read its feeds, and waits a while for each to succeed or fail. Returns their status.
 *
 * @param {string} origin
 * @param {Record<string, string>} [headers]
 */
export async function refreshFeeds(origin, headers) {
  const call = async (/** @type {string} */ path, /** @type {string} */ method) => {
    const response = await fetch(origin + path, { method, headers });
    const body = /** @type {{ feeds: FeedStatus[], detail?: string }} */ (await response.json());
    if (!response.ok) throw new Error(`${path}: ${body.detail}`);
    return body;
  };
  const started = new Date().toISOString();
  const wasTried = (/** @type {FeedStatus} */ { lastSuccess, lastError }) =>
    [lastSuccess, lastError?.date].some((date) => date && date >= started);
  await call("/v1/feeds/refresh", "POST");
  for (;;) {
    const { feeds } = await call("/v1/feeds", "GET");
    if (feeds.every(wasTried) || Date.now() - Date.parse(started) > LONGEST_WAIT_MS) return feeds;
    await sleep(25);
  }
}
