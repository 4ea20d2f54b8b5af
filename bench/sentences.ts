// Sentence splitting against people's, and our ROUGE against Lin's: npm run bench -- sentences DATA
import { MEASURES, type Measure, rouge, type Score } from "../build-model/evaluate/rouge.ts";
import { splitSentences } from "../core/index.ts";
import { readRecords } from "./data-folder.ts";

const SETS = ["en-pud", "en-gum-news", "zh-pud", "zh-gsdsimp", "en-golden-rules"];

type Split = { text: string; sentences: string[] };
type Scored = { candidate: string; references: string[] } & Record<Measure, Score>;

const collapse = (text: string) => text.replace(/\s+/g, " ").trim();

/** A sentence counts only when both of its ends are right. */
async function splittingRow(set: string): Promise<string> {
  const records = await readRecords<Split>(`sentences/${set}.jsonl`);
  const total = { right: 0, found: 0, wanted: 0, texts: 0 };
  for (const { text, sentences } of records) {
    const wanted = sentences.map(collapse);
    const ranges = splitSentences(text, set.slice(0, 2));
    const found = ranges.map(({ start, end }) => collapse(text.slice(start, end)));
    total.right += found.filter((sentence) => wanted.includes(sentence)).length;
    total.found += found.length;
    total.wanted += wanted.length;
    total.texts += Number(found.join("\n") === wanted.join("\n"));
  }
  const f1 = (2 * total.right) / (total.found + total.wanted);
  return `| ${set} | ${f1.toFixed(4)} | ${total.texts} of ${records.length} |`;
}

async function rougeLine(): Promise<string> {
  const records = await readRecords<Scored>("rouge-check.jsonl");
  const differences = records.flatMap((record) => {
    const ours = rouge(record.candidate, record.references);
    return MEASURES.flatMap((measure) =>
      (["recall", "precision", "f1"] as const).map((part) =>
        Math.abs(ours[measure][part] - record[measure][part]),
      ),
    );
  });
  const largest = Math.max(...differences).toFixed(6);
  return `On ${records.length} pairs, ROUGE differs from ROUGE-1.5.5 by at most ${largest}.`;
}

if (process.argv[2]) {
  console.log("| Set | F1 over whole sentences | Texts split exactly |\n|---|--:|--:|");
  for (const set of SETS) console.log(await splittingRow(set));
  console.log(`\n${await rougeLine()}`);
} else console.log("Skipped: this benchmark needs a data folder that holds sentences/.");
