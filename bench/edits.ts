// npm run bench -- edits DATA [SEED] [COUNT] prints edited sentences beside their sources, for a
// reader to say which the edit made misleading or broken.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Length, type SummarySentence, summarize } from "../core/index.ts";
import { loadModel } from "../node/load-model.ts";
import { readRecords } from "./data-folder.ts";

const SETS = ["wcep", "cnn", "newts", "allsides", "multinews"];
const LENGTHS: Length[] = [{ characters: 160 }, { sentences: 3 }, { words: 60 }, { words: 100 }];
/** How much is shown on each side of a name that was taken from earlier, in characters. */
const CONTEXT = 80;

const [seed = 1, count = 400] = process.argv.slice(3).map(Number);
const generator = xoroshiro128plus(seed);
const oneOf = <Item>(items: Item[]) => items[uniformInt(generator, 0, items.length - 1)];
const model = await loadModel("artifacts/en.msgpack");
const sets = await Promise.all(
  SETS.map((set) => readRecords<{ documents: { text: string }[] }>(`dev/${set}.jsonl.gz`)),
);

const shown = new Set<string>();
let summaries = 0;
for (; shown.size < count; summaries++) {
  const { documents } = oneOf(oneOf(sets));
  for (const sentence of summarize({ documents, length: oneOf(LENGTHS) }, model).sentences) {
    if (!sentence.edited || shown.has(sentence.text)) continue;
    shown.add(sentence.text);
    console.log(`## ${shown.size}\n${render(sentence, documents[sentence.document].text)}\n`);
  }
}
console.log(`These are the edits in ${summaries} summaries.`);

function render({ text, start, edited }: SummarySentence, source: string): string {
  const name = edited?.ranges.find((range) => range.start < start);
  const earlier = name && source.slice(Math.max(0, name.start - CONTEXT), name.end + CONTEXT);
  const lines = [earlier && `EARLIER: …${earlier}…`, `SOURCE: ${text}`, `EDITED: ${edited?.text}`];
  return lines.flatMap((line) => line?.replace(/\s+/g, " ") ?? []).join("\n");
}
