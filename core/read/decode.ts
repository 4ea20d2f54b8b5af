import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { GistwireError } from "../request/errors.ts";

export interface DecodeOptions {
  /** The Content-Type header that came with the bytes. */
  contentType?: string | null;
  /** A label such as `gbk` or `windows-1252`, which overrides everything but a byte-order mark. */
  encoding?: string;
}

/** Where the detector's name for an encoding is not the web's. */
const WEB_LABELS: Record<string, string> = {
  ascii: "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  CP874: "windows-874",
  CP932: "shift_jis",
  CP949: "euc-kr",
};

/** Turns the bytes of a file, page or feed into text. */
export async function decodeText(bytes: Uint8Array, options: DecodeOptions = {}): Promise<string> {
  return legacyHookDecode(bytes, await encodingOf(bytes, options));
}

/** The name of the encoding that was given, or else of the one that jschardet finds. */
export async function encodingOf(bytes: Uint8Array, options: DecodeOptions = {}): Promise<string> {
  const charset = charsetOf(options.contentType);
  const label = getBOMEncoding(bytes) ?? options.encoding ?? charset ?? (await detect(bytes));
  const encoding = normalizeEncoding(WEB_LABELS[label] ?? label);
  if (encoding && encoding !== "replacement") return encoding;
  const message = `the encoding ${label} is not supported; use one such as utf-8, utf-16le or gbk`;
  throw new GistwireError("unsupported-content", message);
}

export function charsetOf(contentType?: string | null): string | undefined {
  return contentType?.match(/charset=["']?([\w:.-]+)/i)?.[1];
}

async function detect(bytes: Uint8Array): Promise<string> {
  // Its models take about 50 ms to load.
  const { chardet } = await import("jschardet");
  const { encoding, mimeType } = chardet.detect(bytes, {
    encodingEra: chardet.EncodingEra.MODERN_WEB,
    maxBytes: bytes.length + 1,
  });
  if (encoding) return encoding;
  throw new GistwireError("unsupported-content", `expected text, but found ${mimeType}`);
}
