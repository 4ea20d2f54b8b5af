import { decodeModel } from "../core/model/artifact.ts";
import { packModel } from "../core/model/encode.ts";
import type { Model } from "../core/model/model.ts";
import type { SummaryRequest } from "../core/request/request.ts";
import { DEFAULT_WEIGHTS } from "../core/score/weights.ts";
import { summarize } from "../core/summarize.ts";
import { KeyTable } from "../core/text/key-table.ts";
import { keyOfWord } from "../core/text/words.ts";
import article from "../samples/request.json" with { type: "json" };
import story from "../samples/wildfire.json" with { type: "json" };

/** More rounds made no first request faster, and their garbage made some slower. */
const ROUNDS = 4;
const DIMENSIONS = 128;
/** Marks that real articles have and the samples lack, so that their patterns are compiled too. */
const ODDITIES = `\n\nSea Wall Is Next\n\nBy Ada Marsh\n\nThe U.S. Army Corps (left) gave $1,200.50 to Dr. J. Orm... “Who pays?” he asked. However, this is new! Photo: Example Wire`;
const FOREIGN = [
  "跨海大桥今天正式通车，全长十二公里。",
  "Le pont a rouvert lundi. La ville en est fière.",
];

/**
 * Summarizes the samples. Start-up has a second of CPU to itself, so it can pay for compiling the
 * code that a first request, with its 10 ms, could not.
 */
export function warmUp(): void {
  const text = article.text + ODDITIES;
  const [earlier, ...later] = story.documents;
  const requests: SummaryRequest[] = [
    { text },
    // V8 compiles each pattern twice: for strings of one byte a character, and for those of two.
    JSON.parse(JSON.stringify({ text: text.replace(/[^\n -~]/g, "-") })),
    story,
    { documents: later, alreadyRead: [earlier], query: "wildfire" },
    { html: `<title>Flood wall</title><article><p>${text.replaceAll("\n\n", "<p>")}</article>` },
  ];
  const artifact = packModel(standInModel(text), "warm-up");
  for (let round = 0; round < ROUNDS; round++) {
    const model = decodeModel(artifact);
    for (const request of requests) JSON.stringify(summarize(request, model));
  }
  for (const foreign of [...FOREIGN, ...FOREIGN]) summarize({ text: foreign });
}

/** Start-up cannot read the real model, so this one, which knows the text's words, takes its paths. */
function standInModel(text: string): Omit<Model, "id"> {
  const words = [...new Set(text.match(/[a-z]{4,}/g))];
  const table = () => new Uint8Array(words.length).fill(64);
  return {
    language: "en",
    dimensions: DIMENSIONS,
    card: { sources: [], licence: "", documents: 0, tokens: 0, seed: 0 },
    weights: DEFAULT_WEIGHTS,
    forms: KeyTable.from(new Map(words.map((word, row) => [keyOfWord(word), row]))),
    dictionary: KeyTable.from(new Map()),
    vectors: new Int8Array(words.length * DIMENSIONS).fill(1),
    scales: new Float32Array(words.length).fill(DIMENSIONS ** -0.5),
    idf: table(),
    entropy: table(),
    specificity: table(),
    wordClasses: table(),
  };
}
