// How often a summary gives an event without the later report that undid it: npm run bench -- undone
import { readFileSync } from "node:fs";
import { type DocumentInput, decodeModel, type Length, summarize } from "../core/index.ts";
import { DAY } from "../core/time.ts";
// Fact checks, in the form of the stories below: the claim is what is stale, and the verdict is the turn.
import claims from "./undone-claims.json" with { type: "json" };
// All are model-written fiction. A pair's leads tell the event and its undoing; `gap` is in days.
import pairs from "./undone-pairs.json" with { type: "json" };
// `stale` and `turn` are patterns for the sentences that tell the event and its undoing.
import stories from "./undone-stories.json" with { type: "json" };
// The same, but no setting was chosen with these in view.
import unseen from "./undone-unseen.json" with { type: "json" };

interface Task {
  language: string;
  query: string;
  documents: DocumentInput[];
  isStale(sentence: string): boolean;
  tellsTurn(sentence: string): boolean;
}

interface Story {
  language: string;
  query: string;
  reports: DocumentInput[];
  stale: string;
  turn: string;
}

const METHODS = ["auto", "coverage", "svm-mmr", "mmr", "lead"] as const;
const LENGTHS: Length[] = [
  { sentences: 1 },
  { sentences: 2 },
  { sentences: 3 },
  { characters: 160 },
  { words: 60 },
];
const FIRST_DAY = Date.parse("2027-01-04T08:00Z");
const MODELS = new Map(
  ["en", "zh"].map((code) => [code, decodeModel(readFileSync(`artifacts/${code}.msgpack`))]),
);

const SETS: Record<string, Task[]> = {
  Pairs: pairs.map(({ language, query, gap, first, later }) => ({
    language,
    query,
    documents: [first, later].map((text, turn) => ({
      text,
      date: new Date(FIRST_DAY + turn * gap * DAY).toISOString(),
    })),
    isStale: (sentence) => first.startsWith(sentence),
    tellsTurn: (sentence) => later.startsWith(sentence),
  })),
  Stories: stories.map(taskOf),
  "Unseen stories": unseen.map(taskOf),
  "Fact checks": claims.map(taskOf),
};

function taskOf({ language, query, reports, stale, turn }: Story): Task {
  return {
    language,
    query,
    documents: reports,
    isStale: (sentence) => new RegExp(stale, "i").test(sentence),
    tellsTurn: (sentence) => new RegExp(turn, "i").test(sentence),
  };
}

/** Per length, with the query and without it: whether the summary is out of date. */
function verdictsOn(task: Task, method: (typeof METHODS)[number]): boolean[] {
  const { documents, language } = task;
  return [undefined, task.query].flatMap((query) =>
    LENGTHS.map((length) => {
      const { sentences } = summarize({ documents, query, length, method }, MODELS.get(language));
      const texts = sentences.map(({ text }) => text);
      return texts.some(task.isStale) && !texts.some(task.tellsTurn);
    }),
  );
}

console.log(`| Set | Summaries | ${METHODS.map((method) => `\`${method}\``).join(" | ")} |`);
console.log(`|---|--:|${"--:|".repeat(METHODS.length)}`);
for (const [name, tasks] of Object.entries(SETS)) {
  const verdicts = METHODS.map((method) => tasks.flatMap((task) => verdictsOn(task, method)));
  const counts = verdicts.map((list) => list.filter(Boolean).length);
  console.log(`| ${name} | ${verdicts[0].length} | ${counts.join(" | ")} |`);
}
