import type { Readable } from "node:stream";
import { generateRssFeed } from "feedsmith";
import type { Brief } from "../../core/brief/result.ts";
import { LOCAL_VARS, startMiniflare, workerOptions } from "../../scripts/local/worker.js";
import { workerdCpu, workerdProcesses } from "../workerd-cpu.ts";
import { startDatabase } from "./database.ts";

export interface Story {
  title: string;
  text: string;
  url: string;
  date: string;
}

export interface Cost {
  worker: number;
  database: number;
}

const FEED = "https://news.example/feed.xml";
/** A key lifts the rate limit. */
const KEY = "key-of-the-benchmark";

const newestProcess = () => workerdProcesses().slice(-1);

/** The Worker that ships, with an empty database and a mock publisher as its only outside world. */
export async function startNewsroom() {
  let feed: string | Uint8Array = "";
  const database = await startDatabase();
  const databaseProcess = newestProcess();
  const vars = { ...LOCAL_VARS, FEEDS: [FEED], API_KEYS: KEY, MODEL_REFRESH_SECONDS: 30 };
  const outboundService = ({ url }: Request) =>
    url === FEED
      ? new Response(feed, { headers: { "content-type": "text/xml" } })
      : new Response(""); // Pages are there, so an article that leaves the feed stays stored.
  const options: object = {
    ...workerOptions(vars),
    ...database.binding,
    moreWorkers: [database.client],
    outboundService,
    queueConsumers: {}, // Only `publish` runs the consumer, so that nothing else is timed.
    cache: false, // So that every brief is made anew.
    handleRuntimeStdio: (output: Readable, errors: Readable) => {
      output.resume();
      errors.pipe(process.stderr);
    },
  };
  const worker = await startMiniflare(options);
  const workerProcess = newestProcess();
  const consumer = await worker.miniflare.getWorker();
  const consume = (kind: string) =>
    consumer.queue("gistwire-ingest", [
      { id: "1", timestamp: new Date(), attempts: 1, body: { kind, feed: FEED } },
    ]);
  const articles = await database.miniflare.getD1Database("ARTICLES");
  const get = async (path: string, body?: string) => {
    const response = await fetch(worker.origin + path, {
      headers: { authorization: `Bearer ${KEY}`, "content-type": "application/json" },
      ...(body && { method: "POST", body }),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.text();
  };
  const briefText = (options: Record<string, string>) =>
    get(`/v1/brief?${new URLSearchParams(options)}`);

  return {
    articles,
    consume,
    get,
    briefText,
    brief: async (options: Record<string, string>): Promise<Brief> =>
      JSON.parse(await briefText(options)),
    stored: async (): Promise<number> => JSON.parse(await get("/v1/feeds")).feeds[0].articles,
    /** Serves this as the feed, and runs the queue's consumer until all of it is stored. */
    async publish(content: string | Uint8Array) {
      feed = content;
      await consume("feed");
      while (await articles.prepare("SELECT id FROM backlog").first()) await consume("backlog");
    },
    /** The mean CPU milliseconds of one call of `send`, in the Worker and in D1. */
    async measure(count: number, send: (index: number) => Promise<unknown>): Promise<Cost> {
      const before = [workerdCpu(workerProcess), workerdCpu(databaseProcess)];
      for (let index = 0; index < count; index++) await send(index);
      const worker = (workerdCpu(workerProcess) - before[0]) / count;
      return { worker, database: (workerdCpu(databaseProcess) - before[1]) / count };
    },
    close: () => Promise.all([worker.miniflare.dispose(), database.miniflare.dispose()]),
  };
}

export type Newsroom = Awaited<ReturnType<typeof startNewsroom>>;

export function feedOf(stories: Story[]): string {
  return generateRssFeed({ title: "News", items: stories.map(itemOf) });
}

function itemOf({ title, text, url, date }: Story) {
  const encoded = text.replace(/.+/g, (line) => `<p>${line.replaceAll("<", "&lt;")}</p>`);
  return { title, link: url, pubDate: new Date(date), content: { encoded } };
}

/** Publishes a feed, and says how many articles that added. */
export async function storeWhole(newsroom: Newsroom, feed: string | Uint8Array): Promise<number> {
  const before = await newsroom.stored();
  await newsroom.publish(feed);
  return (await newsroom.stored()) - before;
}
