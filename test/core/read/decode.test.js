import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { expect, test } from "vitest";
import { decodeText } from "../../../core/read/decode.ts";

const BMW =
  "BMW will cut 500 jobs at the plant in the north of the country, and the company’s union said " +
  "that it is going to strike in the spring for the rest of the staff.";
const RUSSIAN = "Городской совет во вторник решил восстановить дамбу, которую разрушил шторм.";
const CHINESE = "安塞尔港议会周二投票决定重建被风暴摧毁的海堤。工程将耗时两年。";
const utf8 = (text) => Buffer.from(text);
const western = createSinglebyteEncoder("windows-1252");
const cyrillic = createSinglebyteEncoder("windows-1251");

test.each([
  ["UTF-8 with one curly quote", BMW, utf8],
  ["a stray zero byte", `${BMW}\0`, utf8],
  ["Windows-1252", BMW, western],
  ["Windows-1252 whose last byte is its only accent", "Meet at the café", western],
  ["Windows-1251", RUSSIAN, cyrillic],
  ["GBK", CHINESE, createMultibyteEncoder("gbk")],
  [
    "Windows-1251 after a long script",
    `<script>${"a();".repeat(9000)}</script>${RUSSIAN}`,
    cyrillic,
  ],
  ["a page's declaration", '<!doctype html><meta charset="windows-1251">Да', cyrillic],
  ["a page that was converted to UTF-8", '<meta charset="windows-1251">Да', utf8],
  [
    "an XML declaration before a meta element",
    '<?xml version="1.0" encoding="windows-1251"?><a><![CDATA[<meta charset="gbk">Да]]></a>',
    cyrillic,
  ],
])("reads %s", async (_, text, encode) => {
  expect(await decodeText(encode(text))).toBe(text);
});

test("replaces a bad byte in a declared encoding", async () => {
  const bytes = (start) => Buffer.concat([utf8(`${start}é`), Buffer.of(0xff), utf8(".")]);
  const declaration = '<?xml version="1.0" encoding="UTF-8"?>';
  expect(await decodeText(bytes(declaration))).toBe(`${declaration}é\uFFFD.`);
  expect(await decodeText(bytes(""), { contentType: "text/xml; charset=utf-8" })).toBe("é\uFFFD.");
});

test("ignores an unknown label in a header or a page, but not from the user", async () => {
  const page = '<meta charset="utf8mb4">é';
  expect(await decodeText(utf8(page), { contentType: "text/html; charset=utf8mb4" })).toBe(page);
  await expect(decodeText(utf8(page), { encoding: "utf8mb4" })).rejects.toThrow("not supported");
});

test("names the cause when the bytes are not text", async () => {
  await expect(decodeText(Buffer.from(BMW, "utf16le"))).rejects.toThrow("byte-order mark");
});
