import { readFileSync } from "node:fs";
import { alreadyReadOf, inputsOf } from "../../core/read/prepare.ts";
import type { DocumentInput, SummaryRequest } from "../../core/request/request.ts";
import { readJsonLines } from "../../node/files.ts";
import { sampleCorpus } from "../briefs/corpus.ts";
import { savedPages } from "../saved-pages.ts";

/** Requests of each kind. */
export interface Workloads {
  articles: SummaryRequest[];
  clusters: SummaryRequest[];
  /** Ten articles and a query, with ten more already read. */
  updates: SummaryRequest[];
  queries: SummaryRequest[];
  chinese: SummaryRequest[];
  pages: SummaryRequest[];
  /** Thirty articles on ten stories, for a digest. */
  days: SummaryRequest[];
}

/** Requests in which no text comes twice. */
export type Reading = Pick<Workloads, "articles" | "clusters">;

/** Short enough that nearly every opening sentence must be edited. */
export const TEASER = { length: { characters: 100 } };

const ARTICLES = 200;
const UNSEEN_ARTICLES = 1000;
const CLUSTER = 10;
const DIGESTS = 10;
/** Timeline17 holds some pages of live coverage that are as long as five articles. */
const LONGEST_ARTICLE = 6000;
const TOPICS: Record<string, string> = { h1n1: "swine flu", mj: "Michael Jackson" };

/** Real news from a data folder or, without one, texts dealt out of the samples. */
export async function loadWorkloads(folder?: string): Promise<Workloads> {
  // Through JSON, so that strings are laid out as they are when they arrive in a request.
  return JSON.parse(JSON.stringify(folder ? await realWorkloads(folder) : sampleWorkloads()));
}

/** Texts to warm a process up with, and others to time it on. */
export async function loadReadings(
  folder?: string,
): Promise<Record<"practice" | "unseen", Reading>> {
  const dealt = folder ? [] : sampleCorpus(4000).texts.map((text) => ({ text }));
  const [singles, related] = folder
    ? [await distinctArticles(folder, "cnn"), await distinctArticles(folder, "timeline17")]
    : inGroupsOf(2000, dealt);
  const articles = singles.slice(0, 2 * UNSEEN_ARTICLES).map(({ text }) => ({ text }));
  const clusters = inGroupsOf(CLUSTER, related.filter(isOfUsualLength)).map((documents) => ({
    documents,
  }));
  const half = <Item>(items: Item[], which: number) => inGroupsOf(items.length >> 1, items)[which];
  const [unseen, practice] = [0, 1].map((which) => ({
    articles: half(articles, which),
    clusters: half(clusters, which),
  }));
  return JSON.parse(JSON.stringify({ practice, unseen }));
}

async function distinctArticles(folder: string, name: string): Promise<DocumentInput[]> {
  const tasks = [...(await readSet(folder, name)), ...(await readSet(folder, name, "train"))];
  const documents = tasks.flatMap((task) => task.documents);
  return [...new Map(documents.map((document) => [document.text, document])).values()];
}

/** Leaves out a last group that would be smaller. */
function inGroupsOf<Item>(size: number, items: Item[]): Item[][] {
  const length = Math.floor(items.length / size);
  return Array.from({ length }, (_, group) => items.slice(group * size, (group + 1) * size));
}

async function realWorkloads(folder: string): Promise<Workloads> {
  const single = ({ documents: [{ text }], query }: Task) => ({ text, query });
  const days = (await readSet(folder, "timeline17"))
    .map(({ id, documents }) => ({ topic: id.split("-")[1], documents: tenOf(documents) }))
    .filter(({ documents }) => documents.length === CLUSTER);
  const updates = days.flatMap(({ topic, documents }, day) =>
    days[day - 1]?.topic === topic
      ? { documents, alreadyRead: days[day - 1].documents, query: TOPICS[topic] ?? topic }
      : [],
  );
  return {
    articles: (await readSet(folder, "cnn")).slice(0, ARTICLES).map(single),
    clusters: days.map(({ documents }) => ({ documents })),
    updates,
    queries: (await readSet(folder, "newts")).slice(0, ARTICLES).map(single),
    chinese: (await readSet(folder, "headlines-zh")).slice(0, ARTICLES).map(single),
    pages: savedPages(folder).map(({ html }) => ({ html })),
    days: inGroupsOf(CLUSTER, await readSet(folder, "allsides"))
      .slice(0, DIGESTS)
      .map((stories) => ({ documents: stories.flatMap(({ documents }) => documents) })),
  };
}

function sampleWorkloads(): Workloads {
  const { texts, topics } = sampleCorpus(ARTICLES);
  const ten = (first: number) => texts.slice(first, first + CLUSTER).map((text) => ({ text }));
  const firsts = [0, 20, 40, 60, 80];
  return {
    articles: texts.map((text) => ({ text })),
    clusters: firsts.map((first) => ({ documents: ten(first) })),
    updates: firsts.map((first) => ({
      documents: ten(first),
      alreadyRead: ten(first + CLUSTER),
      query: topics[0],
    })),
    queries: texts.map((text) => ({ text, query: topics[0] })),
    chinese: [{ text: readFileSync("samples/sea-bridge.zh.txt", "utf8") }],
    pages: texts.map((text) => ({
      html: `<article><p>${text.replaceAll("\n\n", "<p>")}</article>`,
    })),
    days: firsts.map((first) => ({ documents: [0, 10, 20].flatMap((at) => ten(first + at)) })),
  };
}

interface Task {
  id: string;
  query?: string;
  documents: DocumentInput[];
}

async function readSet(folder: string, name: string, part = "dev"): Promise<Task[]> {
  const tasks: Task[] = [];
  for await (const task of readJsonLines(`${folder}/${part}/${name}.jsonl.gz`))
    tasks.push(task as Task);
  return tasks;
}

function tenOf(documents: DocumentInput[]): DocumentInput[] {
  return documents.filter(isOfUsualLength).slice(0, CLUSTER);
}

function isOfUsualLength({ text = "" }: DocumentInput): boolean {
  return text.length <= LONGEST_ARTICLE;
}

/** All the text, or markup, of a request. */
export function contentOf(request: SummaryRequest): string {
  const inputs = [...inputsOf(request), ...alreadyReadOf(request)];
  return inputs.map(({ document }) => document.text ?? document.html).join("\n\n");
}

/** The mean size of the requests, in kilobytes of UTF-8. */
export function kilobytesOf(requests: SummaryRequest[]): number {
  return Buffer.byteLength(requests.map(contentOf).join("")) / requests.length / 1000;
}
