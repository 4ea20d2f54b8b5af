import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type DocumentInput, type Length, type Summary, summarize } from "../../core/index.ts";
import { loadModel } from "../../node/load-model.ts";
import { readRecords } from "../data-folder.ts";

interface Task {
  query?: string;
  documents: DocumentInput[];
  alreadyRead?: DocumentInput[];
}

export interface Item {
  /** What the reader is shown of the input. */
  source: string;
  summaries: { system: string; text: string }[];
}

interface Use {
  use: string;
  /** Tasks are dealt from these sets in turn, as far as the split has them. */
  sets: string[];
  isSingle?: boolean;
  length: Length;
}

export const KINDS = {
  teaser: {
    use: "a teaser of at most 160 characters for one article",
    sets: ["wcep", "cnn", "news-writers", "allsides"],
    isSingle: true,
    length: { characters: 160 },
  },
  points: {
    use: "three key points above one article",
    sets: ["wcep", "cnn", "news-writers", "allsides"],
    isSingle: true,
    length: { sentences: 3 },
  },
  several: {
    use: "up to 100 words on several reports of one story",
    sets: ["allsides", "multinews", "multiling-en"],
    length: { words: 100 },
  },
  update: {
    use: "a brief of up to 100 words on a topic, or an update for a reader who knows the earlier reports",
    sets: ["timeline17", "entities"],
    length: { words: 100 },
  },
} satisfies Record<string, Use>;
export type Kind = keyof typeof KINDS;

/** How much of the input is shown, in characters. */
const SHOWN = { one: 1500, all: 2600, read: 500 };

export async function drawItems(
  kind: Kind,
  split: string,
  seed: number,
  count: number,
): Promise<Item[]> {
  const { sets, isSingle, length }: Use = KINDS[kind];
  const model = await loadModel("artifacts/en.msgpack");
  const generator = xoroshiro128plus(seed);
  const decks = await Promise.all(
    sets.map((set) => readRecords<Task>(`${split}/${set}.jsonl.gz`).catch(() => [])),
  );
  const tasks: Task[] = [];
  for (let turn = 0; tasks.length < count && decks.some((deck) => deck.length > 0); turn++) {
    const deck = decks[turn % decks.length];
    tasks.push(...deck.splice(uniformInt(generator, 0, Math.max(0, deck.length - 1)), 1));
  }
  return tasks.map(({ query, documents: all, alreadyRead }) => {
    const documents = isSingle ? all.slice(0, 1) : all;
    const ours = summarize({ query, documents, alreadyRead, length }, model);
    const first = summarize({ documents, length, method: "lead", edit: false }, model);
    const summaries = [
      { system: "auto", text: ours.summary || ours.status },
      { system: "first sentences", text: cutWithEllipsis(first, length.characters) },
    ];
    return {
      source: describe({ query, documents, alreadyRead }),
      summaries: uniformInt(generator, 0, 1) ? summaries : summaries.reverse(),
    };
  });
}

function cutWithEllipsis({ summary }: Summary, characters = Infinity): string {
  if (summary.length <= characters) return summary;
  return `${summary.slice(0, summary.lastIndexOf(" ", characters - 1)).replace(/\W+$/, "")}…`;
}

function describe({ query, documents, alreadyRead = [] }: Task): string {
  const openingsOf = (list: DocumentInput[], label: string, characters: number) =>
    list.map(({ title, date, text }) => {
      const opening = (text ?? "").slice(0, characters).replace(/\s+/g, " ");
      return `${[label, date, title].filter(Boolean).join(" | ")}: ${opening} […]`;
    });
  const each = Math.max(SHOWN.read / 2, Math.min(SHOWN.one, SHOWN.all / documents.length));
  return [
    ...(query ? [`TOPIC: ${query}`] : []),
    ...openingsOf(alreadyRead.slice(-2), "ALREADY READ", SHOWN.read / 2),
    ...openingsOf(documents, "SOURCE", each),
  ].join("\n");
}
