// What a brief costs beside a warm request for ten articles, over 1,000 stored articles and over
// more: npm run bench -- briefs [DATA] [ARTICLES]. Storing each thousand takes about eight seconds.
import { ARTICLE_CHARACTERS } from "../core/brief/archive.ts";
import { opening } from "../core/brief/excerpt.ts";
import { DAY } from "../core/time.ts";
import { bundleWorker } from "../scripts/local/bundle.js";
import { newsCorpus, sampleCorpus } from "./briefs/corpus.ts";
import { type Cost, feedOf, type Newsroom, type Story, startNewsroom } from "./briefs/newsroom.ts";
import { printTable, times } from "./speed/measure.ts";
import { loadWorkloads } from "./speed/workloads.ts";

const SIZES = [1000, Number(process.argv[3] ?? 3000)];
/** Either archive spans this many days, and its reader last looked before the last fifth of them. */
const DAYS = 30;
const READ_SHARE = 0.8;
const START = Date.UTC(2026, 0, 1);
/** A little less than one invocation stores. */
const FEED_CHARACTERS = 21_000;
const WARM_UP_ROUNDS = 4;
const ROUNDS = 3;
const CALLS = 30;

const folder = process.argv[2];
const { texts, topics } = folder ? await newsCorpus(folder) : sampleCorpus(Math.max(...SIZES));
const clusters = (await loadWorkloads(folder)).clusters.map((request) => JSON.stringify(request));
await bundleWorker();
const newsrooms = [await startNewsroom(), await startNewsroom()];
try {
  const archives = [];
  for (const [index, size] of SIZES.entries()) archives.push(await fill(newsrooms[index], size));
  await compare(archives);
} finally {
  await Promise.all(newsrooms.map((newsroom) => newsroom.close()));
}

type Archive = Awaited<ReturnType<typeof fill>>;

/** Stores articles through the queue's consumer, a feed at a time. */
async function fill(newsroom: Newsroom, size: number) {
  const feeds: Story[][] = [];
  let room = 0;
  for (let index = 0; index < size; index++) {
    const text = opening(texts[index % texts.length], ARTICLE_CHARACTERS);
    const date = new Date(START + (index / size) * DAYS * DAY).toISOString();
    if (text.length > room) {
      feeds.push([]);
      room = FEED_CHARACTERS;
    }
    room -= text.length;
    const title = text.split(/\s+/, 12).join(" ");
    feeds.at(-1)?.push({ title, text, date, url: `https://news.example/${index}` });
  }
  const cursorNow = async () => (await newsroom.brief({ q: topics[0] })).cursor;
  const unread = feeds.splice(Math.round(feeds.length * READ_SHARE));
  for (const feed of feeds) await newsroom.publish(feedOf(feed));
  const cursor = await cursorNow();
  const ingest = await newsroom.measure(unread.length, (index) =>
    newsroom.publish(feedOf(unread[index])),
  );
  return { newsroom, stored: await newsroom.stored(), ingest, cursor, latest: await cursorNow() };
}

async function compare(archives: Archive[]): Promise<void> {
  const ask =
    (options: (archive: Archive) => Record<string, string>) => (archive: Archive, index: number) =>
      archive.newsroom.briefText({ q: topics[index % topics.length], ...options(archive) });
  const since = new Date(START + READ_SHARE * DAYS * DAY).toISOString();
  const cases: Record<string, (archive: Archive, index: number) => Promise<string>> = {
    "Ten articles": ({ newsroom }, index) =>
      newsroom.get("/v1/summarize", clusters[index % clusters.length]),
    "`/health`, the floor": ({ newsroom }) => newsroom.get("/health"),
    "Brief, nothing new": ask(({ latest }) => ({ since: latest })),
    Brief: ask(() => ({})),
    "Brief since a cursor": ask(({ cursor }) => ({ since: cursor })),
    "Brief since a date": ask(() => ({ since })),
    Atom: ask(() => ({ format: "atom" })),
    [`Timeline of ${DAYS} days`]: ask(() => ({ timeline: "true" })),
  };

  const costs = new Map<string, Cost[]>();
  for (const [name, send] of Object.entries(cases)) {
    const rounds: Cost[][] = archives.map(() => []);
    // The sizes take turns, so that a busy moment falls on both.
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      for (const [place, archive] of archives.entries()) {
        rounds[place].push(await archive.newsroom.measure(CALLS, (index) => send(archive, index)));
      }
    }
    costs.set(
      name,
      rounds.map((costs) => meanOf(costs.slice(WARM_UP_ROUNDS))),
    );
  }
  costs.set(
    "Replacing a feed's 21,000 characters, in all its invocations",
    archives.map(({ ingest }) => ingest),
  );
  printCosts(
    costs,
    archives.map(({ stored }) => stored),
  );
  console.log(`Topics: ${topics.join(", ")}. Distinct texts: ${texts.length}.\n`);
}

function meanOf(costs: Cost[]): Cost {
  const mean = (part: keyof Cost) =>
    costs.reduce((sum, cost) => sum + cost[part], 0) / costs.length;
  return { worker: mean("worker"), database: mean("database") };
}

/** The first row is the one that the others are measured against. */
function printCosts(costs: Map<string, Cost[]>, sizes: number[]): void {
  const [standard] = costs.values();
  printTable(
    [
      "CPU ms",
      ...sizes.flatMap((size) => [`Worker, ${size} stored`, "Against ten articles", "D1"]),
    ],
    [...costs].map(([name, bySize]) => [
      name,
      ...bySize.flatMap(({ worker, database }, at) => [
        worker,
        times(worker / standard[at].worker),
        database,
      ]),
    ]),
  );
}
