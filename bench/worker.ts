// CPU per request in a warm workerd, beside an empty Hono route: npm run bench -- worker [DATA]
import type { SummaryRequest } from "../core/request/request.ts";
import { limitsOf } from "../functions/plan.ts";
import { mean, median, percentile, printTable, times } from "./speed/measure.ts";
import { bundleWorkers, start } from "./speed/workers.ts";
import { contentOf, kilobytesOf, loadWorkloads, TEASER } from "./speed/workloads.ts";

const ROUNDS = 3;
const REQUESTS = 100;
const FREE_PLAN_MS = 10;
const FREE = limitsOf({});
/** V8 needs some dozens of requests of a kind to finish optimizing for it. */
const WARM_UP_REQUESTS = 200;

const workloads = await loadWorkloads(process.argv[2]);
const { articles, clusters, updates, queries, chinese, pages, days } = workloads;
const using = (options: SummaryRequest) => articles.map((request) => ({ ...request, ...options }));
const kinds: Record<string, SummaryRequest[]> = {
  Article: articles,
  "Article, `edit` off": using({ edit: false }),
  "Article, as a teaser": using(TEASER),
  "Article with a query": queries,
  "Article, explain": using({ explain: true }),
  "Article, `gvsm-mmr`": using({ method: "gvsm-mmr" }),
  "Chinese article": chinese,
  "Web page": pages,
  "Ten articles": clusters,
  "Ten articles, query, ten read": updates,
  "The most text on Free, as an update": updates.map(filledToLimit),
  "The largest pages on Free": pages.filter(
    ({ html = "" }) => html.length > FREE.markup * 0.6 && html.length < FREE.markup,
  ),
};

await bundleWorkers();
const [ours, empty] = [await start("ours", ["en", "zh"]), await start("empty")];
// The code that all kinds share takes longer, and the first row must not pay for it.
for (let round = 0; round < ROUNDS; round++) await measure(articles.slice(0, REQUESTS));
const rows = [];
for (const [name, requests] of Object.entries(kinds)) {
  if (requests.length > 0) rows.push([name, ...(await measure(requests.slice(0, REQUESTS)))]);
}
rows.push(["A digest of posted articles", ...(await measure(days, "/v1/digest"))]);
await Promise.all([ours.close(), empty.close()]);
printTable(
  ["Warm, ms", "KB", "CPU", "Empty route", "Ratio", "Under 10 ms", "Latency: median", "95%", "99%"],
  rows,
);

async function measure(requests: SummaryRequest[], path?: string) {
  const senders = [(request: object) => ours.send(request, path), empty.send];
  for (let sent = 0; sent < WARM_UP_REQUESTS; sent++) {
    for (const send of senders) await send(requests[sent % requests.length]);
  }
  const samples = senders.map(() => requests.map((): { cpu: number; latency: number }[] => []));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [worker, send] of senders.entries()) {
      for (const [index, request] of requests.entries()) {
        samples[worker][index].push(await send(request));
      }
    }
  }
  const [cpu, floor] = samples.map((perRequest) =>
    perRequest.map((runs) => median(runs.map((run) => run.cpu))),
  );
  const latencies = samples[0].flat().map(({ latency }) => latency);
  const fitting = cpu.filter((time) => time < FREE_PLAN_MS).length / cpu.length;
  return [
    kilobytesOf(requests),
    mean(cpu),
    mean(floor),
    times(mean(cpu) / mean(floor)),
    `${Math.floor(fitting * 100)}%`,
    ...[0.5, 0.95, 0.99].map((share) => percentile(latencies, share)),
  ];
}

/** An update with articles of other days added to it, up to the Free plan's limit. */
function filledToLimit(update: SummaryRequest, day: number): SummaryRequest {
  const others = clusters.slice(day % 3).flatMap(({ documents = [] }) => documents);
  let room = FREE.text - contentOf(update).length;
  const known = contentOf(update);
  const added = others.filter(({ text = "" }) => {
    if (text.length > room || known.includes(text)) return false;
    room -= text.length;
    return true;
  });
  return { ...update, documents: [...(update.documents ?? []), ...added] };
}
