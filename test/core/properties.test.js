import fc from "fast-check";
import { expect, test } from "vitest";
import { splitSentences, summarize } from "../../core/index.ts";
import { chinese, english, METHODS } from "../support/summaries.js";

const SETTINGS = { seed: 1, numRuns: 250 };

/** What the rules react to, mixed with any Unicode at all and with halves of surrogate pairs. */
const piece = fc.oneof(
  fc.constantFrom(..." .!?\"'“”«»()[]…—-,:\n\r\t。！「」\u0301\u200b\u00ad\ufeff\ud83d\ude00©"),
  fc.constantFrom(". ", "\n\n", "1. ", "- ", "U.S.", "Dr. ", "OSLO (AP) — ", "(Photo: A)", "12 "),
  fc.constantFrom(
    "He said ",
    "But ",
    "the river ",
    "Floods killed ",
    "Varda ",
    "地震",
    "他说",
    "的",
  ),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const anyText = fc.array(piece, { maxLength: 60, size: "max" }).map((pieces) => pieces.join(""));
const count = (max) => fc.integer({ min: 1, max });

const anyRequest = fc.record(
  {
    documents: fc.array(fc.record({ text: anyText.filter((text) => /\S/.test(text)) }), {
      minLength: 1,
      maxLength: 3,
    }),
    length: fc.oneof(
      fc.record({ sentences: count(5) }),
      fc.record({ words: count(30) }),
      fc.record({ characters: count(120) }),
    ),
    language: fc.constantFrom("en", "zh"),
    query: fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join("")),
    alreadyRead: anyText,
    unit: fc.constantFrom("sentence", "paragraph"),
    order: fc.constantFrom("source", "rank"),
    explain: fc.boolean(),
  },
  { requiredKeys: ["documents", "length", "language"] },
);

function expectSound(request, result) {
  const { documents, length, query, alreadyRead } = request;
  const { sentences, summary, status } = result;
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  expect(status === "ok").toBe(sentences.length > 0);
  if (!query) expect(status).not.toBe("no-match");
  if (!alreadyRead && result.candidates?.length) expect(status).not.toBe("nothing-new");
  for (const { text, document, start, end } of sentences) {
    expect(text).toBe(documents[document].text.slice(start, end));
    expect(text).not.toBe("");
  }
  if (sentences[0]?.overBudget) return expect(sentences).toHaveLength(1);
  expect(sentences.length).toBeLessThanOrEqual(length.sentences ?? Infinity);
  expect(summary.length).toBeLessThanOrEqual(length.characters ?? Infinity);
  expect(summary.match(/\S+/g)?.length ?? 0).toBeLessThanOrEqual(length.words ?? Infinity);
}

test.each(METHODS)("%s keeps its promises on any text", (method) => {
  const property = fc.property(anyRequest, (request) => {
    const model = request.language === "zh" ? chinese : english;
    expectSound(request, summarize({ ...request, method }, model));
  });
  fc.assert(property, SETTINGS);
});

test("the promises hold with no model, in any language or a detected one", () => {
  const language = fc.constantFrom(undefined, "de", "fr", "el", "ar", "ja", "th", "xx");
  const property = fc.property(anyRequest, language, (request, language) => {
    expectSound(request, summarize({ ...request, language }));
  });
  fc.assert(property, SETTINGS);
});

test("sentences are in order, never overlap and lose no letter", () => {
  const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
  const property = fc.property(anyText, fc.constantFrom("en", "zh", "de"), (text, language) => {
    const ranges = splitSentences(text, language);
    const offsets = ranges.flatMap(({ start, end }) => [start, end]);
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    expect(ranges.map(({ start, end }) => letters(text.slice(start, end))).join("")).toBe(
      letters(text),
    );
  });
  fc.assert(property, { ...SETTINGS, numRuns: 1000 });
});
