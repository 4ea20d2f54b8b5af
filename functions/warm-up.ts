import { isTimeZone } from "../core/brief/days.ts";
import { decodeModel } from "../core/model/artifact.ts";
import { packModel } from "../core/model/encode.ts";
import type { Model } from "../core/model/model.ts";
import type { SummaryRequest } from "../core/request/request.ts";
import { DEFAULT_WEIGHTS } from "../core/score/weights.ts";
import { summarize } from "../core/summarize.ts";
import { KeyTable } from "../core/text/key-table.ts";
import { keyOfWord } from "../core/text/words.ts";
import article from "../samples/request.json" with { type: "json" };
import extras from "../samples/warm-up.json" with { type: "json" };
import story from "../samples/wildfire.json" with { type: "json" };

/** V8 compiles a pattern to machine code at its second use. */
const ROUNDS = 2;
const DIMENSIONS = 128;
/** Enough reports, and enough markup, for V8 to optimize the loops over them. */
const COPIES = 4;
const MENUS = 20;

/**
 * Summarizes the samples. Start-up has a second of CPU to itself, so it can pay for compiling the
 * code that a first request, with its 10 ms, could not.
 */
export function warmUp(): void {
  const text = [article.text, ...extras.oddities].join("\n\n");
  // V8 compiles each pattern twice: for strings of one byte a character, and for those of two.
  const ascii: string = JSON.parse(JSON.stringify(text.replace(/[^\n -~]/g, "-")));
  const [earlier, ...later] = story.documents;
  const reports = [...story.documents, { text }, { text: ascii }];
  const teaser = { characters: 100 };
  const requests: SummaryRequest[] = [
    { text: ascii },
    { text, length: teaser },
    { text: ascii, length: teaser },
    { documents: Array(COPIES).fill(reports).flat() },
    { documents: later, alreadyRead: [earlier], query: "wildfire" },
    { html: pageOf(text) },
  ];
  const artifact = packModel(standInModel(text + earlier.text), "warm-up");
  for (let round = 0; round < ROUNDS; round++) {
    const model = decodeModel(artifact);
    for (const request of requests) JSON.stringify(summarize(request, model));
    for (const foreign of extras.foreign) summarize({ text: foreign });
  }
  // The first time zone loads ICU's calendar data, and the embedded elements always name one.
  isTimeZone("Europe/London");
}

function pageOf(text: string): string {
  const menus = extras.furniture.join("\n").repeat(MENUS);
  const body = `${extras.story.join("")}<p>${text.replaceAll("\n\n", "<p>")}`;
  return `${extras.head.join("")}${menus}<article>${body}</article>`;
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
