// Many clients at once send good, bad and oversized requests to a local Worker. Fails on any 5xx,
// any dropped connection, and any answer that differs from the one that the idle Worker gave.
import { LIMITS } from "../core/request/limits.ts";
import { bundleWorker } from "../scripts/local/bundle.js";
import { ARTICLE, PAGE, SENTENCES } from "../test/worker/fixtures.js";
import { startWorker } from "../test/worker/harness.js";
import { isolateMegabytes } from "./isolate-memory.ts";

const CLIENTS = 100;
const ROUNDS = 6;
const ROUND_SECONDS = 10;

interface Kind {
  name: string;
  /** How many of every 100 requests are of this kind. */
  share: number;
  body: string;
  type?: string;
  path?: string;
  withoutLength?: boolean;
}

const json = JSON.stringify;
const documents = SENTENCES.map((_, first) => ({ text: SENTENCES.slice(first).join(" ") }));
const oversized = json({ text: ARTICLE }).padEnd(LIMITS.bodyBytes + 1);

const KINDS: Kind[] = [
  { name: "article", share: 40, body: json({ text: ARTICLE }) },
  { name: "page", share: 10, body: PAGE, type: "text/html" },
  { name: "cluster", share: 10, body: json({ documents, query: "repairs", explain: true }) },
  { name: "update", share: 10, body: json({ documents, alreadyRead: SENTENCES.slice(0, 3) }) },
  { name: "Chinese", share: 5, body: json({ text: "马洛湾渡轮将于周一停航。维修至少需要六周。" }) },
  { name: "batch", share: 5, body: json({ requests: documents }), path: "/v1/summarize/batch" },
  { name: "bad field", share: 9, body: json({ text: ARTICLE, method: "magic" }) },
  { name: "bad JSON", share: 8, body: json({ text: ARTICLE }).slice(0, -1) },
  {
    name: "too many documents",
    share: 1,
    body: json({ documents: Array(501).fill({ text: "A." }) }),
  },
  { name: "oversized", share: 1, body: oversized },
  { name: "oversized, no length", share: 1, body: oversized, withoutLength: true },
];

await bundleWorker();
const worker = await startWorker({ inspectorPort: 0 });
const bodies = new Map(KINDS.map((kind) => [kind, new Blob([kind.body])]));

/** The status and the body, without the one part that differs between equal answers. */
async function send(kind: Kind): Promise<string> {
  const { type = "application/json", path = "/v1/summarize", withoutLength } = kind;
  const body = withoutLength ? bodies.get(kind)?.stream() : bodies.get(kind);
  const init = { method: "POST", headers: { "content-type": type }, body, duplex: "half" };
  const response = await worker.fetch(path, init);
  return `${response.status} ${(await response.text()).replace(/"requestId":"[^"]*"/, "")}`;
}

const idle = new Map<Kind, string>();
for (const kind of KINDS) idle.set(kind, await send(kind));

// 37 is coprime to 100, so stepping by it visits every entry and spreads each kind out.
const mix = KINDS.flatMap((kind) => Array<Kind>(kind.share).fill(kind));
let turn = 0;
const nextKind = () => mix[(37 * turn++) % mix.length];

async function round() {
  const tally = { requests: 0, serverErrors: 0, dropped: 0, different: 0 };
  const started = performance.now();
  const client = async () => {
    while (performance.now() - started < ROUND_SECONDS * 1000) {
      const kind = nextKind();
      const answer = await send(kind).catch(() => undefined);
      tally.requests++;
      if (answer === undefined) tally.dropped++;
      else if (answer.startsWith("5")) tally.serverErrors++;
      else if (answer !== idle.get(kind)) tally.different++;
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return { ...tally, perSecond: (1000 * tally.requests) / (performance.now() - started) };
}

const statuses = KINDS.map((kind) => `${kind.name} ${idle.get(kind)?.slice(0, 3)}`);
console.log(`${CLIENTS} clients. Idle answers: ${statuses.join("; ")}.\n`);
console.log("| Seconds | Requests | Per second | 5xx | Dropped | Different | Isolate memory, MB |");
console.log("|--:|--:|--:|--:|--:|--:|--:|");
for (let count = 1; count <= ROUNDS; count++) {
  const { requests, perSecond, serverErrors, dropped, different } = await round();
  const row = [count * ROUND_SECONDS, requests, perSecond, serverErrors, dropped, different];
  const memory = (await isolateMegabytes(worker.miniflare)).toFixed(1);
  console.log(`| ${row.map(Math.round).join(" | ")} | ${memory} |`);
  if (serverErrors + dropped + different > 0) process.exitCode = 1;
}
await worker.close();
