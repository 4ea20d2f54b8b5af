import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { expect, test } from "vitest";
import { decodeText } from "../../core/read/decode.ts";
import { readDocuments } from "../../node/documents.ts";
import { folderWith } from "../support/folders.js";
import { newsPage, PARAGRAPHS } from "../support/news-page.js";

const ENGLISH = PARAGRAPHS.join("\n\n");
const CHINESE =
  "安塞尔港议会周二投票决定重建被风暴摧毁的海堤。工程将耗时两年，一半资金来自国家防洪基金。";
const utf16 = (text) => Buffer.from(text, "utf16le");
const jsonLines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

async function read(files, options) {
  const names = Object.keys(files);
  const path = join(folderWith(files), names.length === 1 ? names[0] : "");
  const documents = [];
  for await (const document of readDocuments(path, options)) documents.push(document);
  return documents;
}
const texts = async (files, options) => (await read(files, options)).map(({ text }) => text);

test.each([
  ["UTF-8", ENGLISH, (text) => text],
  ["UTF-8 with a BOM", ENGLISH, (text) => `\uFEFF${text}`],
  ["UTF-16LE", ENGLISH, (text) => utf16(`\uFEFF${text}`)],
  ["UTF-16BE", CHINESE, (text) => utf16(`\uFEFF${text}`).swap16()],
  ["Windows-1252", ENGLISH, windows1252fromString],
  ["GBK", CHINESE, createMultibyteEncoder("gbk")],
])("reads each format in %s", async (_, text, encode) => {
  const files = {
    "a.txt": encode(text),
    "b.md": encode(text.replaceAll("\n", "\r\n")),
    "c.html": encode(text.replaceAll("\n\n", "<p>")),
    "d.jsonl.gz": gzipSync(encode(`\r\n${JSON.stringify({ text })}\r\n\r\n`)),
  };
  expect(await texts(files)).toEqual([text, text, text, text]);
});

test("a named encoding overrides a header, which overrides detection", async () => {
  const bytes = Buffer.from("é");
  const contentType = 'text/plain; charset="windows-1252"';
  expect(await decodeText(bytes)).toBe("é");
  expect(await decodeText(bytes, { contentType })).toBe("Ã©");
  expect(await decodeText(bytes, { contentType, encoding: "gbk" })).toBe("茅");
});

test("a stream keeps characters that straddle its blocks", async () => {
  const records = Array.from({ length: 20_000 }, (_, id) => ({ id, text: CHINESE }));
  expect(new Set(await texts({ "a.jsonl": jsonLines(...records) }))).toEqual(new Set([CHINESE]));
});

test("a folder is read in order, without hidden files, unknown ones and empty pages", async () => {
  const record = { id: 7, title: "T", date: "01/02/2027", url: "u", text: "Two." };
  const documents = await read({
    "b/deep.jsonl": jsonLines({ ...record, source: "wire" }),
    "a.html": newsPage(),
    ".draft.txt": "Hidden.",
    "index.html": newsPage({ body: "" }),
    "photo.jpg": "Not text.",
  });
  expect(documents).toMatchObject([{ text: ENGLISH }, record]);
});

const lateLatin = Buffer.from(
  jsonLines({ text: "a ".repeat(1 << 20) }, { text: "café" }),
  "latin1",
);

test.each([
  ["a.jsonl", '{"text":"One."}\n\n{"text":', "a.jsonl, line 3: not valid JSON"],
  ["a.jsonl", '{"body":"One."}', '"html" or "markdown", but found {"body":"string"}'],
  ["a.jsonl.gz", gzipSync(jsonLines({ text: ENGLISH })).subarray(0, 200), "is cut short"],
  ["late.jsonl", lateLatin, "name its encoding with --encoding"],
  ["a.pdf", "%PDF-1.7\n\0\0\0", "expected text, but found binary data"],
])("says what is wrong with %s (%#)", async (name, content, message) => {
  await expect(read({ [name]: content })).rejects.toThrow(message);
});
