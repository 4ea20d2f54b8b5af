// The fictional feed behind `npm start`. It is served from here, so no deployment can hold it.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const LONGEST_WAIT_MS = 10_000;

/** Serves samples/feed.xml on a free loopback port. */
export async function serveSampleFeed() {
  const server = createServer((_, response) => {
    response.setHeader("content-type", "application/rss+xml; charset=utf-8");
    response.end(readFileSync(new URL("../samples/feed.xml", import.meta.url)));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/feed.xml`, close: () => server.close() };
}

/** Has a Worker read its feeds, and waits a while for each to succeed or fail. Returns their status. */
export async function refreshFeeds(origin, headers) {
  const call = async (path, method) => {
    const response = await fetch(origin + path, { method, headers });
    const body = await response.json();
    if (!response.ok) throw new Error(`${path}: ${body.detail}`);
    return body;
  };
  const started = new Date().toISOString();
  const wasTried = ({ lastSuccess, lastError }) =>
    lastSuccess >= started || lastError?.date >= started;
  await call("/v1/feeds/refresh", "POST");
  for (;;) {
    const { feeds } = await call("/v1/feeds", "GET");
    if (feeds.every(wasTried) || Date.now() - Date.parse(started) > LONGEST_WAIT_MS) return feeds;
    await sleep(25);
  }
}
