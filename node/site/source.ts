// A page is read as text and changed as bytes, so that what is not edited stays exactly as it was.
import { isUtf8 } from "node:buffer";
import { getBOMEncoding } from "@exodus/bytes/encoding.js";
import { decodeText, encodingOf } from "../../core/read/decode.ts";
import { GistwireError } from "../../core/request/errors.ts";
import type { Range } from "../../core/request/result.ts";

export interface Source {
  bytes: Buffer;
  encoding: string;
  html: string;
}

/** Puts `bytes` in place of a stretch of a file's bytes. */
export interface Splice extends Range {
  bytes: Uint8Array;
}

/** The mark of ISO-2022-JP, as a zero is of UTF-16. Both can pass for UTF-8. */
const ESCAPE = 27;

export async function readSource(bytes: Buffer, givenEncoding?: string): Promise<Source> {
  // Node answers this at once, where `encodingOf` would decode the page one more time.
  const isPlainUtf8 = isUtf8(bytes) && !bytes.includes(ESCAPE) && !bytes.includes(0);
  const encoding = await encodingOf(bytes, {
    encoding: givenEncoding ?? (isPlainUtf8 ? "utf-8" : undefined),
  });
  return { bytes, encoding, html: await decodeText(bytes, { encoding }) };
}

/** The splice that puts `html` in place of a stretch of `source.html` whose ends are next to tags. */
export function spliceOf(source: Source, { start, end }: Range, html: string): Splice {
  if (source.encoding === "iso-2022-jp") {
    throw new GistwireError(
      "unsupported-content",
      "ISO-2022-JP cannot be edited safely; use UTF-8",
    );
  }
  const bytes = encode(inRepertoire(html, source), source.encoding);
  return { start: byteOffset(source, start), end: byteOffset(source, end), bytes };
}

export function applySplices(bytes: Buffer, splices: Splice[]): Buffer {
  const pieces: Uint8Array[] = [];
  let copied = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    pieces.push(bytes.subarray(copied, splice.start), splice.bytes);
    copied = Math.max(copied, splice.end);
  }
  return Buffer.concat([...pieces, bytes.subarray(copied)]);
}

/** Character references are right in any encoding, and in a page that has not had to name its own. */
function inRepertoire(added: string, { encoding, html, bytes }: Source): string {
  if (encoding === "utf-8" && bytes.length > html.length) return added;
  return added.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** The bytes are copied out of Node's shared pool, all of which would go with them to a thread. */
function encode(text: string, encoding: string): Uint8Array {
  const bytes = Buffer.from(text, encoding.startsWith("utf-16") ? "utf16le" : "utf8");
  return new Uint8Array(encoding === "utf-16be" ? bytes.swap16() : bytes);
}

/** In the other encodings, `<` and `>` are bytes that no other character uses, so they can be counted. */
function byteOffset({ bytes, encoding, html }: Source, offset: number): number {
  if (encoding.startsWith("utf-16")) return (getBOMEncoding(bytes) ? 2 : 0) + 2 * offset;
  const [bracket, step] = html[offset] === "<" ? ["<", 0] : [">", 1];
  const code = bracket.charCodeAt(0);
  let byte = -1;
  for (
    let at = html.indexOf(bracket);
    at >= 0 && at <= offset - step;
    at = html.indexOf(bracket, at + 1)
  ) {
    byte = bytes.indexOf(code, byte + 1);
  }
  return byte + step;
}
