import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseBriefOptions } from "../../core/brief/request.ts";
import { summarize } from "../../core/index.ts";
import { parseRequest, prepare } from "../../core/read/prepare.ts";
import { documentSchema, lengthSchema, requestSchema } from "../../core/request/request.ts";
import { queryOptions, RAW_BODY_PARAMETERS } from "../../functions/http/query-options.ts";

const text = readFileSync("samples/flood-wall.txt", "utf8");
const FERRY = "The ferry strike ended on Friday after crews voted for a deal.";
const NO_ARTICLE = { html: "<img src=a.jpg>" };

const nullsFor = ({ shape }) => Object.fromEntries(Object.keys(shape).map((name) => [name, null]));
const refusal = (code, field) => expect.objectContaining({ code, field });

test("every option of a request reaches its job", () => {
  const options = {
    query: "wall",
    narrative: "The flood wall.",
    length: { sentences: 3, characters: 300 },
    edit: false,
    method: "mmr",
    lambda: 0.5,
    unit: "paragraph",
    order: "rank",
    language: "en",
    explain: true,
  };
  expect(prepare(parseRequest({ text, ...options }))).toMatchObject(options);
});

test("auto with a lambda means svm-mmr", () => {
  expect(summarize({ text, method: "auto", lambda: 0.5 }).method).toBe("svm-mmr");
});

test("null means absent, in a request, its length and its documents", () => {
  const length = { ...nullsFor(lengthSchema), sentences: 2 };
  const documents = [{ ...nullsFor(documentSchema), text }];
  const plain = summarize({ text, length: { sentences: 2 } });
  expect(summarize({ ...nullsFor(requestSchema), documents, length })).toEqual(plain);
  expect(() => summarize({ text: null })).toThrow(refusal("invalid-request", "text"));
});

test("a document's other fields are ignored, and a request's are not", () => {
  const record = { text, author: { name: "Ada" }, summary: "A wall.", sentences: 12 };
  expect(summarize({ documents: [record] })).toEqual(summarize({ text }));
  expect(summarize({ text, alreadyRead: record }).status).toBe("nothing-new");
  expect(() => summarize({ text, author: "Ada" })).toThrow(refusal("invalid-request", "author"));
});

test("a document may be a record with getters, and bytes are refused by name", () => {
  const record = Object.create({
    get text() {
      return text;
    },
  });
  expect(summarize({ documents: [record], query: null })).toEqual(summarize({ text }));
  expect(() => summarize({ text: Buffer.from(text) })).toThrow(/text: .*received Buffer/);
});

describe("a document with no article", () => {
  test.each([NO_ARTICLE, { text: " " }])("is reported beside the others' summary (%#)", (empty) => {
    const result = summarize({ documents: [{ text: FERRY }, { ...empty, id: 7 }] });
    expect(result.summary).toBe(FERRY);
    expect(result.documents[1].id).toBe(7);
    expect(result.errors).toMatchObject([{ document: 1, url: null, code: "no-article" }]);
  });

  test("fails the request when no other is left, or when it was already read", () => {
    const alone = { documents: [NO_ARTICLE, { text: "" }] };
    expect(() => summarize(alone)).toThrow(refusal("no-article", "documents.0.html"));
    const read = { text, alreadyRead: [NO_ARTICLE] };
    expect(() => summarize(read)).toThrow(refusal("no-article", "alreadyRead.0.html"));
  });
});

test("alreadyRead takes earlier results, whose sentences do not come again", () => {
  const first = summarize({ text, explain: true });
  const second = summarize({ text, alreadyRead: first });
  const third = summarize({ text, alreadyRead: [first, second] });
  const starts = [first, second, third].flatMap(({ sentences }) => sentences.map((it) => it.start));
  expect(third.status).toBe("ok");
  expect(new Set(starts).size).toBe(starts.length);
});

test.each([
  ["html", readFileSync("samples/feed.xml", "utf8")],
  ["text", '\uFEFF<?xml version="1.0"?>\n<!-- news -->\n<feed xmlns="x"><title>A</title></feed>'],
  ["text", '{"version": "https://jsonfeed.org/version/1.1", "items": []}'],
])("a feed given as %s is pointed to brief (%#)", (field, feed) => {
  expect(() => summarize({ [field]: feed })).toThrow(/is a feed.*brief/);
});

test("so is a list of feeds", () => {
  const list = readFileSync("samples/subscriptions.opml", "utf8");
  expect(() => summarize({ html: list })).toThrow(/is a list of feeds.*brief/);
});

test("a length whose limits are all null is the default length", () => {
  expect(summarize({ text, length: { words: null } })).toEqual(summarize({ text }));
});

describe("every route reads a flag the same way", () => {
  const explain = (flag) =>
    parseRequest({ text, ...queryOptions(`http://a/?explain=${flag}`, RAW_BODY_PARAMETERS) });
  const timeline = (flag) => parseBriefOptions({ q: "ferry", timeline: flag });

  test.each([
    [true, ["", "1", "true", "True", "yes", "on"]],
    [false, ["0", "false", "False", "no", "off"]],
  ])("as %s", (expected, spellings) => {
    for (const flag of spellings) {
      expect([explain(flag).explain, timeline(flag).timeline]).toEqual([expected, expected]);
    }
  });

  test("and refuses anything else", () => {
    expect(() => explain("maybe")).toThrow(refusal("invalid-request", "explain"));
    expect(() => timeline("maybe")).toThrow(refusal("invalid-request", "timeline"));
  });
});
