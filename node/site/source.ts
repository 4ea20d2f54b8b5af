// A page is read as text and changed as bytes, so that what is not edited stays exactly as it was.
import { chmodSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding.js";
import { decodeText, encodingOf } from "../../core/read/decode.ts";
import { GistwireError } from "../../core/request/errors.ts";

export interface Source {
  bytes: Buffer;
  encoding: string;
  html: string;
}

/** Puts `html` in place of a stretch of `Source.html` whose ends are both next to a tag. */
export interface Edit {
  start: number;
  end: number;
  html: string;
}

export async function readSource(bytes: Buffer, givenEncoding?: string): Promise<Source> {
  const encoding = await encodingOf(bytes, { encoding: givenEncoding });
  return { bytes, encoding, html: await decodeText(bytes, { encoding }) };
}

export function applyEdits(source: Source, edits: Edit[]): Source {
  if (source.encoding === "iso-2022-jp") {
    throw new GistwireError(
      "unsupported-content",
      "ISO-2022-JP cannot be edited safely; use UTF-8",
    );
  }
  let { bytes, html } = source;
  for (const { start, end, html: added } of edits.toSorted((a, b) => b.start - a.start)) {
    const written = inRepertoire(added, source);
    const before = bytes.subarray(0, byteOffset(source, start));
    const after = bytes.subarray(byteOffset(source, end));
    bytes = Buffer.concat([before, encode(written, source.encoding), after]);
    html = html.slice(0, start) + written + html.slice(end);
  }
  return { ...source, bytes, html };
}

/** Character references are right in any encoding, and in a page that has not had to name its own. */
function inRepertoire(added: string, { encoding, html, bytes }: Source): string {
  if (encoding === "utf-8" && bytes.length > html.length) return added;
  return added.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
}

function encode(text: string, encoding: string): Buffer {
  if (encoding === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  return Buffer.from(text, encoding === "utf-16le" ? "utf16le" : "utf8");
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

/**
 * Replaces a file in one step. It is synchronous so that a signal's handler cannot run in the
 * middle, and the draft has a fixed name so that the next run uses up one that a crash left.
 */
export function replaceFile(path: string, content: Buffer | string): void {
  const draft = join(dirname(path), `.${basename(path)}.gistwire`);
  try {
    writeFileSync(draft, content);
    const mode = statSync(path, { throwIfNoEntry: false })?.mode;
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
