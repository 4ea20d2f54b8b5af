// How well the Worker groups articles as they come, and what that and a digest cost as the archive grows.
import { bCubed } from "../build-model/evaluate/b-cubed.ts";
import { type LabelledReport, readStorySets } from "../build-model/story-sets.ts";
import { bundleWorker } from "../scripts/local/bundle.js";
import { type Cost, feedOf, type Newsroom, startNewsroom } from "./briefs/newsroom.ts";

/** Articles that a refresh brings: about what thirty feeds publish in a quarter of an hour. */
const REFRESH = 12;
const WARM_UP_CALLS = 150;
const CALLS = 50;

const sets = await readStorySets(process.argv[2]);
await bundleWorker();

/** Stores and groups reports in their order, and gives the mean cost of grouping one refresh. */
async function ingest(newsroom: Newsroom, reports: LabelledReport[], firstId = 0): Promise<Cost> {
  const total = { worker: 0, database: 0 };
  const refreshes = Math.ceil(reports.length / REFRESH);
  for (let first = 0; first < reports.length; first += REFRESH) {
    const items = reports.slice(first, first + REFRESH).map(({ title, text, time }, place) => ({
      title: title ?? "",
      text,
      url: `https://news.example/${firstId + first + place}`,
      date: new Date(time ?? 0).toISOString(),
    }));
    await newsroom.publish(feedOf(items));
    const { worker, database } = await newsroom.measure(1, () => newsroom.consume("stories"));
    total.worker += worker / refreshes;
    total.database += database / refreshes;
  }
  return total;
}

const inOrder = (reports: LabelledReport[]) =>
  reports.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0));

console.log("| Set | Articles | Precision | Recall | B-cubed F1 |\n|---|--:|--:|--:|--:|");
for (const { name, heldOut } of sets) {
  const newsroom = await startNewsroom();
  const reports = inOrder(heldOut);
  await ingest(newsroom, reports);
  const sql = "SELECT json_group_array(url) AS urls FROM articles GROUP BY story";
  const { results } = await newsroom.articles.prepare(sql).all<{ urls: string }>();
  await newsroom.close();
  const groups = results.map(({ urls }) => (urls.match(/\d+/g) ?? []).map(Number));
  const { precision, recall, f1 } = bCubed(
    groups,
    reports.map(({ story }) => story),
  );
  const figures = [precision, recall, f1].map((share) => (100 * share).toFixed(1));
  console.log(`| ${name} | ${groups.flat().length} | ${figures.join(" | ")} |`);
}

console.log("\n| CPU ms | Stored articles | Worker | D1 |\n|---|--:|--:|--:|");
const articles = inOrder(sets.flatMap(({ fitting, heldOut }) => [...fitting, ...heldOut])).filter(
  ({ text, time }) => text && time,
);
const newsroom = await startNewsroom();
let stored = 0;
for (const size of [700, articles.length]) {
  const print = (name: string, { worker, database }: Cost) =>
    console.log(`| ${name} | ${size} | ${worker.toFixed(1)} | ${database.toFixed(1)} |`);
  print(
    `Grouping ${REFRESH} articles`,
    await ingest(newsroom, articles.slice(stored, size), stored),
  );
  stored = size;
  const { cursor } = JSON.parse(await newsroom.get("/v1/digest"));
  for (const [name, path] of Object.entries({
    "`/health`, the floor": "/health",
    "Digest of ten stories": "/v1/digest",
    "Digest, nothing new": `/v1/digest?since=${cursor}`,
  })) {
    await newsroom.measure(WARM_UP_CALLS, () => newsroom.get(path));
    print(name, await newsroom.measure(CALLS, () => newsroom.get(path)));
  }
}
await newsroom.close();
