// Whether briefs keep to their topic: npm run bench -- topics DATA
import { readFileSync } from "node:fs";
import { readStorySets } from "../build-model/story-sets.ts";
import { composeBrief } from "../core/brief/brief.ts";
import { feedArchive } from "../core/brief/feed-archive.ts";
import { decodeModel } from "../core/index.ts";
import { readFeed } from "../core/read/feed.ts";
import { readRecords } from "./data-folder.ts";
import TOPICS from "./topics.json" with { type: "json" };

type Report = { story: string; title: string | null; text: string; date?: string };

const model = decodeModel(readFileSync("artifacts/en.msgpack"));
const modelFor = async (language: string) => (language === "en" ? model : undefined);

/**
 * Each topic is a story, a query for it, and one that shares a name with it but is absent. The
 * queries are model-written, and none of the stories was used to fit the score.
 */
async function measure(reports: Report[], topics: string[][]): Promise<string[]> {
  const items = reports.map(({ title, text, date }, id) => ({
    id,
    title,
    content_text: text,
    date_published: date,
    url: `https://news.example/${id}`,
  }));
  const feeds = new Map([
    ["feed", readFeed(JSON.stringify({ version: "https://jsonfeed.org/version/1.1", items }))],
  ]);
  const archive = feedArchive({ feeds, incomplete: false, readPage: async () => undefined });
  const onTopic: boolean[] = [];
  const refused: boolean[] = [];
  const found: boolean[] = [];
  for (const [story, present, absent] of topics) {
    const { sentences } = await composeBrief({ q: present }, archive, { modelFor });
    const areOwn = sentences.map(
      ({ url }) => reports[Number(url?.split("/").pop())].story === story,
    );
    onTopic.push(...areOwn);
    found.push(areOwn.includes(true));
    const other = await composeBrief({ q: absent }, archive, { modelFor });
    refused.push(other.status === "no-match");
  }
  return [onTopic, refused, found].map((outcomes) => {
    const right = outcomes.filter(Boolean).length;
    return `${((100 * right) / outcomes.length).toFixed(1)}% (${right} of ${outcomes.length})`;
  });
}

if (process.argv[2]) {
  const sets = await readStorySets(process.argv[2]);
  const heldOut = (name: string) => sets.find((set) => set.name === name)?.heldOut ?? [];
  console.log(
    "| One feed of | Sentences on topic | Absent topics refused | Present topics found |",
  );
  console.log("|---|--:|--:|--:|");
  for (const [name, topics] of Object.entries(TOPICS)) {
    const reports =
      name === "wikinews" ? await readRecords<Report>("wikinews-stories.jsonl") : heldOut(name);
    console.log(
      `| ${[`${name}, ${reports.length} articles`, ...(await measure(reports, topics))].join(" | ")} |`,
    );
  }
} else console.log("Skipped: this benchmark needs a data folder that holds stories/.");
