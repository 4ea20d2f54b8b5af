import { join } from "node:path";
import { parseDate } from "../core/read/dates.ts";
import { readJsonLines } from "../node/files.ts";

/** An article, with the story that people filed it under. */
export interface LabelledReport {
  story: string;
  title: string | null;
  text: string;
  date?: string;
  time?: number;
  source?: string;
}

export interface StorySet {
  name: string;
  /** No story is in both. */
  fitting: LabelledReport[];
  heldOut: LabelledReport[];
}

const NAMES = ["allsides", "giveme5w", "ecb-plus", "uci-headlines"];

/** The sets in the `stories` folder of a data folder. */
export function readStorySets(data: string): Promise<StorySet[]> {
  return Promise.all(NAMES.map((name) => readSet(name, join(data, "stories", `${name}.jsonl.gz`))));
}

async function readSet(name: string, path: string): Promise<StorySet> {
  const set: StorySet = { name, fitting: [], heldOut: [] };
  const places = new Map<string, number>();
  for await (const record of readJsonLines(path)) {
    const { story, title = null, text = "", date, source } = record as LabelledReport;
    const place = places.get(story) ?? places.size;
    places.set(story, place);
    // AllSides keeps the split of its summaries; the others give every second story.
    const isFitted = name === "allsides" ? story.startsWith("neus-train") : place % 2 === 0;
    const time = date ? parseDate(date) : undefined;
    (isFitted ? set.fitting : set.heldOut).push({ story, title, text, date, time, source });
  }
  return set;
}
