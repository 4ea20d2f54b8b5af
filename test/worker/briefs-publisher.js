import { afterAll, beforeEach, expect, vi } from "vitest";
import { hashToken } from "../../core/brief/hash.ts";
import { paragraphs, rss } from "../support/feeds.js";
import { startWorker } from "./harness.js";

export const FEED = "https://news.example/feed.xml";
export const READ_FEED = { kind: "feed", feed: FEED };

const EMPTY = `${["articles", "feeds", "backlog", "sites", "removed", "feed_lists", "merged_stories"].map((table) => `DELETE FROM ${table};`).join("")}
  UPDATE counters SET spent_until = 0`;

/** The last parts of the addresses that a brief quotes. */
export const sourcesOf = ({ sentences }) => [
  ...new Set(sentences.map(({ url }) => url.split("/").pop())),
];
export const pageOf = (text) => `<html><title>News</title><article>${paragraphs(text)}</article>`;

/**
 * A Worker whose only outside world is a mock publisher. Both are emptied before each test. With
 * `heldQueue`, messages wait until `cronIn` delivers them, so that a test knows when all is done.
 */
export async function startNewsroom(vars = {}, { heldQueue = false } = {}) {
  const queued = [];
  const pages = new Map();
  const requests = [];
  const worker = await startWorker({
    database: true,
    vars: { FEEDS: [FEED], ...vars },
    ...(heldQueue && queueInto(queued)),
    async outbound(request) {
      const response = await answer(pages.get(request.url), request);
      requests.push(`${response.status} ${request.url}`);
      return response;
    },
  });
  const database = await worker.miniflare.getD1Database("ARTICLES");
  afterAll(worker.close);
  beforeEach(async () => {
    await database.exec(EMPTY);
    pages.clear();
    requests.length = 0;
    queued.length = 0;
  });
  const handlers = await worker.miniflare.getWorker();
  const json = async (path) => (await worker.fetch(path)).json();
  const statuses = async () => (await json("/v1/feeds")).feeds;
  /** Hands a message to the consumer, as the queue would. */
  const deliver = (body, attempts = 1) =>
    handlers.queue("gistwire-ingest", [{ id: "1", timestamp: new Date(), attempts, body }]);
  const get = (options) => worker.fetch(`/v1/brief?${new URLSearchParams(options)}`);

  return {
    ...worker,
    requests,
    statuses,
    get,
    brief: async (options) => (await get(options)).json(),
    database,
    /** Serves a text, or answers with a status or with what a function makes of the request. */
    serve: (url, content) => pages.set(url, content),
    publish: (items, url = FEED) => pages.set(url, rss(items)),
    deliver,
    /** Fires the cron trigger as if hours had passed, and delivers and returns all held messages. */
    async cronIn(hours) {
      await handlers.scheduled({ scheduledTime: new Date(Date.now() + hours * 3_600_000) });
      for (const body of queued) expect((await deliver(body)).retryMessages).toEqual([]);
      return queued.splice(0);
    },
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

/** Miniflare's options for a queue binding that puts its messages in an array. */
function queueInto(queued) {
  const contents = `export default ({ TEST }) => ({
    sendBatch: (batch) => TEST.fetch("http://queue/", { method: "POST", body: JSON.stringify(batch) }),
  })`;
  const TEST = async (request) => {
    queued.push(...(await request.json()).map(({ body }) => body));
    return new Response();
  };
  const modules = [{ type: "ESModule", path: "held-queue.js", contents }];
  return {
    queueProducers: {},
    queueConsumers: {},
    wrappedBindings: { INGEST: "held-queue" },
    moreWorkers: [{ name: "held-queue", modules, serviceBindings: { TEST } }],
  };
}

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

function answer(content = 404, request) {
  if (typeof content === "function") return content(request);
  if (typeof content === "number") return new Response(null, { status: content });
  const etag = `"${hashToken(content)}"`;
  if (request.headers.get("if-none-match") === etag) return new Response(null, { status: 304 });
  const type = request.url.endsWith(".xml") ? "application/rss+xml" : "text/html";
  return new Response(content, { headers: { etag, "content-type": `${type}; charset=utf-8` } });
}
