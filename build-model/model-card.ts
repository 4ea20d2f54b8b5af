import type { Model } from "../core/model/model.ts";
import { rowCosine } from "../core/model/vectors.ts";
import { ABSENT } from "../core/text/key-table.ts";
import { keyOfWord } from "../core/text/words.ts";
import type { Term } from "./vocabulary.ts";

const HEADING = "# Model card: ";
const NEIGHBOURS = 6;
/** Without words to show, these rows stand in: common enough to be known, rare enough to mean something. */
const EXAMPLE_ROWS = [200, 500, 1000, 1500, 2000];

interface CardFacts {
  model: Model;
  terms: Term[];
  bytes: number;
  /** Words whose neighbours are shown. */
  examples?: string[];
}

/** A Markdown page that says what a model is and how to build it again. */
export function describeModel({ model, terms, bytes, examples }: CardFacts): string {
  const { card } = model;
  const words = examples ?? EXAMPLE_ROWS.flatMap((row) => terms[row]?.spelling ?? []);
  const neighbours = words.map((word) => `| ${word} | ${nearest(model, terms, word)} |`);
  const number = (value: number) => value.toLocaleString("en");
  return `${HEADING}${model.language}

| | |
|---|---|
| Id | \`${model.id}\` |
| Size | ${(bytes / 1e6).toFixed(1)} MB: ${number(terms.length)} terms, ${model.dimensions} dimensions |
| Corpus | ${number(card.documents)} documents, ${number(card.tokens)} content words |
| Sources | ${card.sources.join("<br>") || "Not stated"} |
| Licence | ${card.licence} |

Built with:

\`\`\`sh
gistwire build-model CORPUS --language ${model.language} --dimensions ${model.dimensions} --vocabulary ${terms.length} --seed ${card.seed}
\`\`\`

| Word | Nearest terms |
|---|---|
${neighbours.join("\n")}
`;
}

/** Whether a page is one that `describeModel` wrote, and so may be written again. */
export function isModelCard(markdown: string): boolean {
  return markdown.startsWith(HEADING) && markdown.includes("gistwire build-model CORPUS");
}

function nearest(model: Model, terms: Term[], word: string): string {
  const row = model.forms.get(keyOfWord(word));
  if (row === ABSENT) return "(not in the vocabulary)";
  return terms
    .map(({ spelling }, other) => ({
      spelling,
      cosine: other === row ? -1 : rowCosine(model, row, other),
    }))
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, NEIGHBOURS)
    .map(({ spelling }) => spelling)
    .join(", ");
}
