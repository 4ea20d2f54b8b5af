import { readFileSync } from "node:fs";
import { hash } from "../../core/brief/hash.ts";
import { readFeed } from "../../core/read/feed.ts";
import { readItem } from "../../core/read/feed-item.ts";
import { readJsonLines } from "../../node/files.ts";

/** Texts to fill a database with, and topics that are common among them. */
export interface Corpus {
  texts: string[];
  topics: string[];
}

/** Shorter texts would be taken for teasers. */
const SHORTEST = 600;

/** The distinct news articles of the training sets, shuffled, so that any stretch is a fair sample. */
export async function newsCorpus(folder: string): Promise<Corpus> {
  const texts = new Set<string>();
  for (const name of ["cnn", "timeline17", "neus"]) {
    for await (const record of readJsonLines(`${folder}/train/${name}.jsonl.gz`)) {
      const { documents, alreadyRead = [] } = record as Record<string, { text: string }[]>;
      for (const { text } of [...documents, ...alreadyRead]) texts.add(text);
    }
  }
  const shuffled = [...texts]
    .filter((text) => text.length >= SHORTEST)
    .map((text) => ({ text, place: hash(text) }))
    .sort((a, b) => a.place - b.place);
  const topics = [
    "police",
    "Obama",
    "oil spill",
    "Supreme Court",
    "health care bill",
    "earthquake",
  ];
  return { texts: shuffled.map(({ text }) => text), topics };
}

/** Without data: the sample feed's paragraphs, dealt out in ever different orders. */
export function sampleCorpus(count: number): Corpus {
  const paragraphs = readFeed(readFileSync("samples/feed.xml", "utf8"))
    .items.flatMap((item) => readItem(item).text.split("\n\n"))
    .filter((paragraph) => paragraph.includes(" "));
  const deal = (_: unknown, index: number) =>
    paragraphs
      .toSorted((a, b) => hash(index + a) - hash(index + b))
      .slice(0, 8)
      .join("\n\n");
  return {
    texts: Array.from({ length: count }, deal),
    topics: ["ferry strike", "flood barrier", "comet"],
  };
}
