import { afterAll, beforeEach, expect, vi } from "vitest";
import { hashToken } from "../../core/brief/hash.ts";
import { rss } from "../support/feeds.js";
import { startWorker } from "./harness.js";

export const FEED = "https://news.example/feed.xml";

/** A Worker whose only outside world is a mock publisher. Both are emptied before each test. */
export async function startNewsroom(vars = {}) {
  const pages = new Map();
  const requests = [];
  const worker = await startWorker({
    database: true,
    vars: { FEEDS: [FEED], ...vars },
    outbound(request) {
      const response = answer(pages.get(request.url), request);
      requests.push(`${response.status} ${request.url}`);
      return response;
    },
  });
  const database = await worker.miniflare.getD1Database("ARTICLES");
  afterAll(worker.close);
  beforeEach(async () => {
    await database.exec("DELETE FROM articles; DELETE FROM feeds");
    pages.clear();
    requests.length = 0;
  });
  const handlers = await worker.miniflare.getWorker();
  const json = async (path) => (await worker.fetch(path)).json();
  const statuses = async () => (await json("/v1/feeds")).feeds;
  const get = (options) => worker.fetch(`/v1/brief?${new URLSearchParams(options)}`);

  return {
    ...worker,
    requests,
    statuses,
    get,
    brief: async (options) => (await get(options)).json(),
    database,
    /** Serves a text, or answers with a status. */
    serve: (url, content) => pages.set(url, content),
    publish: (items, url = FEED) => pages.set(url, rss(items)),
    /** Hands a message to the consumer, as the queue would. */
    deliver: (body, attempts = 1) =>
      handlers.queue("gistwire-ingest", [{ id: "1", timestamp: new Date(), attempts, body }]),
    /** Fires the cron trigger, and waits until the queue has brought every feed to an outcome. */
    async cron(scheduledTime = new Date()) {
      const outcomes = async () =>
        (await statuses()).map((feed) => `${feed.lastSuccess} ${feed.lastError?.date}`);
      const before = await outcomes();
      await handlers.scheduled({ scheduledTime });
      await eventually(async () => {
        for (const [index, now] of (await outcomes()).entries()) {
          expect(now).not.toBe(before[index]);
        }
      });
    },
  };
}

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

function answer(content = 404, request) {
  if (typeof content === "number") return new Response(null, { status: content });
  const etag = `"${hashToken(content)}"`;
  if (request.headers.get("if-none-match") === etag) return new Response(null, { status: 304 });
  const type = request.url.endsWith(".xml") ? "application/rss+xml" : "text/html";
  return new Response(content, { headers: { etag, "content-type": `${type}; charset=utf-8` } });
}
