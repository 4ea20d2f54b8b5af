// Whether a query's answer has the next day's reversal, told in other words: npm run bench -- turns
import { readFileSync } from "node:fs";
import { decodeModel, summarize } from "../core/index.ts";
// Model-written fiction. No later report has a name, or a word of its query.
import pairs from "./turns.json" with { type: "json" };

type Pair = (typeof pairs)[number];

const model = decodeModel(readFileSync("artifacts/en.msgpack"));

function givesLater({ query, earlier }: Pair, { later }: Pair): boolean {
  const documents = [
    { date: "2027-01-04", text: earlier },
    { date: "2027-01-05", text: later },
  ];
  const { sentences } = summarize({ documents, query, length: { sentences: 4 } }, model);
  return sentences.some(({ document }) => document === 1);
}

const own = pairs.map((pair) => givesLater(pair, pair));
const others = pairs.flatMap((pair) =>
  pairs.filter((other) => other !== pair).map((other) => givesLater(pair, other)),
);
const tally = (given: boolean[]) => `${given.filter(Boolean).length} of ${given.length}`;
console.log(
  `Its own reversal is given for ${tally(own)}, and another story's for ${tally(others)}.`,
);
