import { describe, expect, test } from "vitest";
import { LIMITS, summarize } from "../../core/index.ts";
import { STORIES } from "../support/stories.js";
import {
  asDocuments,
  chinese,
  english,
  errorOf,
  METHODS,
  run,
  textsOf,
} from "../support/summaries.js";

const text = STORIES.en.quake;
const documents = asDocuments(...Object.values(STORIES.en));
const NEED_MODEL = ["lsa-kmeans", "gvsm-mmr"];
const wordsIn = (summary) => summary.split(/\s+/).length;

describe.each(METHODS)("%s", (method) => {
  test("gives three sentences for one document, and up to 100 words for several", () => {
    expect(run({ text, method }).sentences).toHaveLength(3);
    const words = wordsIn(run({ documents, method }).summary);
    expect(words).toBeGreaterThan(70);
    expect(words).toBeLessThanOrEqual(100);
  });

  test("meets a count of sentences, and stops when the text runs out", () => {
    for (const story of [text, STORIES.zh.quake]) {
      const counts = [1, 2, 5, 6, 50].map(
        (sentences) => run({ text: story, method, length: { sentences } }).sentences.length,
      );
      expect(counts).toEqual([1, 2, 5, 6, 6]);
    }
  });

  test("keeps under a ceiling of words, characters or share, and uses half of it", () => {
    const total = wordsIn(Object.values(STORIES.en).join(" "));
    const summaryOf = (length) => run({ documents, method, length }).summary;
    for (const share of [0.2, 0.35, 0.5, 0.8]) {
      const [words, characters] = [Math.floor(total * share), Math.floor(1500 * share)];
      const used = [
        wordsIn(summaryOf({ words })) / words,
        wordsIn(summaryOf({ ratio: share })) / words,
        summaryOf({ characters }).length / characters,
      ];
      expect(Math.max(...used)).toBeLessThanOrEqual(1);
      expect(Math.min(...used)).toBeGreaterThanOrEqual(0.5);
    }
  });

  test("fills a budget of characters to the last one", () => {
    for (const whole of ["The mine closed. Talks failed.", "煤矿已经关闭。谈判宣告失败。"]) {
      const summaryOf = (characters) =>
        run({ text: whole, method, length: { characters } }).summary;
      expect(summaryOf(whole.length)).toBe(whole);
      expect(summaryOf(whole.length - 1).length).toBeLessThan(whole.length - 1);
    }
  });

  test("holds to several limits at once", () => {
    for (const length of [
      { sentences: 3, characters: 300 },
      { sentences: 2, words: 200 },
      { words: 40, characters: 900, ratio: 0.5 },
    ]) {
      const { summary, sentences } = run({ documents, method, length });
      expect(sentences.length).toBeGreaterThan(0);
      expect(sentences.length).toBeLessThanOrEqual(length.sentences ?? Infinity);
      expect(wordsIn(summary)).toBeLessThanOrEqual(length.words ?? Infinity);
      expect(summary.length).toBeLessThanOrEqual(length.characters ?? Infinity);
    }
  });

  test("cuts a sentence to fit when none fits whole", () => {
    const { summary, sentences } = run({ text, method, length: { characters: 55 } });
    expect(summary.length).toBeLessThanOrEqual(55);
    expect(sentences).toMatchObject([{ edited: { text: summary } }]);
  });

  test("without editing, flags one whole sentence when none fits, and only then", () => {
    for (const length of [{ words: 2 }, { characters: 10 }, { ratio: 0.001 }]) {
      expect(run({ text, method, length, edit: false }).sentences).toMatchObject([
        { overBudget: true },
      ]);
    }
    const [fitting] = run({ text, method, length: { words: 11 }, edit: false }).sentences;
    // `lead` never skips the lead, which is longer.
    expect(fitting.overBudget).toBe(method === "lead" || undefined);
  });

  test("gives offsets in UTF-16 units", () => {
    const texts = [`🌊 𝐖aves hit the pier.\r\n\r\n${text}`, `  ${STORIES.en.bank}`];
    const result = run({
      documents: asDocuments(...texts),
      language: "en",
      method,
      length: { ratio: 1 },
    });
    expect(result.sentences).toHaveLength(13);
    for (const { text, document, start, end } of result.sentences) {
      expect(text).toBe(texts[document].slice(start, end));
    }
  });

  test("orders the same sentences by source or by rank", () => {
    const { sentences } = run({ documents, method });
    const ranked = run({ documents, method, order: "rank" }).sentences;
    expect(ranked.map(({ rank }) => rank)).toEqual(ranked.map((_, place) => place + 1));
    expect(ranked.toSorted((a, b) => a.document - b.document || a.start - b.start)).toEqual(
      sentences,
    );
  });

  test("extracts whole paragraphs", () => {
    const result = run({ text, method, unit: "paragraph", length: { sentences: 2 } });
    expect(result.summary.split("\n\n")).toEqual(textsOf(result));
    expect(text.split("\n\n").filter((one) => textsOf(result).includes(one))).toHaveLength(2);
  });

  test("explains every sentence, without changing the summary", () => {
    const request = { documents, method, query: "earthquake" };
    const { candidates, queryPoint, ...result } = run({ ...request, explain: true });
    expect(result).toEqual(run(request));
    expect(queryPoint).toHaveLength(2);
    expect(candidates).toHaveLength(18);
    const selected = candidates.filter((candidate) => candidate.selected);
    expect(selected.map(({ start }) => start)).toEqual(result.sentences.map(({ start }) => start));
    for (const { document, ruledOut, parts } of candidates) {
      if (document > 0) expect(ruledOut).toBe("off-topic");
      else expect(Object.keys(parts)).not.toEqual([]);
    }
  });

  test("gives the same result whatever was asked in between, and it survives JSON", () => {
    const request = { documents, method, query: "bank", alreadyRead: [text], explain: true };
    const first = JSON.stringify(run(request));
    run({ text: STORIES.zh.bank, method });
    expect(run(request)).toEqual(JSON.parse(first));
  });

  test("names the method and the model", () => {
    expect(run({ text, method })).toMatchObject({
      method,
      model: english.id,
      language: "en",
    });
  });

  test("treats a model of another language as none", () => {
    for (const model of [undefined, chinese]) {
      const attempt = () => summarize({ text, method }, model);
      if (NEED_MODEL.includes(method)) expect(errorOf(attempt).code).toBe("model-required");
      else expect(attempt()).toMatchObject({ model: null, sentences: { length: 3 } });
    }
  });
});

describe("keywords", () => {
  test.each([
    [STORIES.en.football, "Harbor United"],
    [STORIES.zh.quake, "地震"],
    [STORIES.de.quake, "Erdbeben"],
    [STORIES.fr.quake, "séisme"],
  ])("are written as in the text, and name its subject (%#)", (story, subject) => {
    const { keywords } = run({ text: story });
    expect(keywords).toContainEqual(expect.stringContaining(subject));
    expect(keywords.filter((keyword) => !story.includes(keyword))).toEqual([]);
    expect(new Set(keywords).size).toBe(keywords.length);
  });

  test("come from the story that was asked for", () => {
    const { keywords } = run({ documents, query: "inflation" });
    expect(keywords).not.toEqual([]);
    expect(keywords.filter((keyword) => !STORIES.en.bank.includes(keyword))).toEqual([]);
  });
});

test("each document's details come back as they were given", () => {
  const details = { id: 7, title: "Quake", date: "2026-03-02", url: "https://example.org/quake" };
  expect(run({ documents: [{ ...details, text }, { text: "" }] }).documents).toEqual([
    details,
    { id: null, title: null, date: null, url: null },
  ]);
});

describe("a request that cannot be served names its field", () => {
  test.each([
    ["text", {}],
    ["text", { text: " \n " }],
    ["text", { text: 5 }],
    ["documents", { text, documents }],
    ["documents", { documents: [] }],
    ["documents.1.text", { documents: [{ text }, { text: null }] }],
    ["length", { text, length: {} }],
    ["length.words", { text, length: { words: 0 } }],
    ["length.ratio", { text, length: { ratio: 2 } }],
    ["method", { text, method: "best" }],
    ["lambda", { text, lambda: -1 }],
    ["lambda", { text, method: "coverage", lambda: 0.5 }],
    ["language", { text, language: "English" }],
    ["lenght", { text, lenght: 3 }],
  ])("%s (%#)", (field, request) => {
    expect(errorOf(() => summarize(request))).toMatchObject({ code: "invalid-request", field });
  });
});

describe("limits", () => {
  const many = (count) =>
    Array.from({ length: count }, (_, day) => ({ text: `Day ${day} was wet.` }));

  /** Pairs of Korean syllables, which are short enough to stay under the other limits. */
  const differentWords = (count) =>
    Array.from({ length: count }, (_, word) =>
      String.fromCharCode(0xac00 + (word % 1000), 0xac00 + Math.floor(word / 1000)),
    ).join(" ");

  test("the most documents are served", () => {
    expect(run({ documents: many(LIMITS.documents) }).status).toBe("ok");
  });

  test.each([
    ["documents", () => ({ documents: many(LIMITS.documents), alreadyRead: many(1) })],
    ["characters", () => ({ text: "a".repeat(LIMITS.characters), alreadyRead: "b" })],
    ["differentWords", () => ({ text: differentWords(LIMITS.differentWords + 1) })],
    ["sentences", () => ({ text: "No! ".repeat(LIMITS.sentences + 1) })],
  ])("too many %s are refused, with the limit", (name, request) => {
    const message = expect.stringContaining(`${LIMITS[name]}`);
    expect(errorOf(() => summarize(request()))).toMatchObject({ code: "too-large", message });
  });
});
