import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { GistwireError } from "../request/errors.ts";

interface DecodeOptions {
  /** The Content-Type header that came with the bytes. */
  contentType?: string | null;
  /** A label such as `gbk` or `windows-1252`, which overrides everything but a byte-order mark. */
  encoding?: string;
}

/** The detector takes a millisecond for every 4 KB. */
const SAMPLE_BYTES = 8192;
const STRETCH = { before: 16, after: 100 };
/** A share of the best confidence. At 0.8, short Czech texts start to pass for Western ones. */
const CLOSE = 0.9;
const WESTERN = /^(ISO-8859-1|windows-1252)$/;
/** A text may have a stray zero byte. This many in its start make it binary. */
const BINARY_NULS = 3;
const HEADER_LABEL = /charset=["']?([\w:.-]+)/i;
/** An XML declaration, or else a `<meta>` in anything but XML. */
const MARKUP_LABEL =
  /^\s*<(?:\?xml[^>]*encoding\s*=|(?!\?xml).*?meta\s[^<>]*charset\s*=)\s*["']?([\w:.-]+)/is;

/** Turns the bytes of a file, page or feed into text. As in a browser, a bad byte becomes U+FFFD. */
export async function decodeText(bytes: Uint8Array, options: DecodeOptions = {}): Promise<string> {
  return legacyHookDecode(bytes, await encodingOf(bytes, options));
}

/** The name of the encoding that was given or declared, or else of the one that chardet finds. */
export async function encodingOf(bytes: Uint8Array, options: DecodeOptions = {}): Promise<string> {
  const label =
    getBOMEncoding(bytes) ??
    options.encoding ??
    known(options.contentType?.match(HEADER_LABEL)?.[1]) ??
    (await encodingOfContent(bytes));
  const encoding = known(label);
  if (encoding) return encoding;
  const message = `the encoding ${label} is not supported; use one such as utf-8, utf-16le or gbk`;
  throw new GistwireError("unsupported-content", message);
}

async function encodingOfContent(bytes: Uint8Array): Promise<string> {
  const start = legacyHookDecode(bytes.subarray(0, SAMPLE_BYTES), "windows-1252");
  const declared = known(start.match(MARKUP_LABEL)?.[1]);
  if (!declared && start.split("\0").length > BINARY_NULS) {
    const message = "expected text, but found binary data, or UTF-16 without a byte-order mark";
    throw new GistwireError("unsupported-content", message);
  }
  // Only ISO-2022-JP passes for UTF-8 without being so. Chardet would take UTF-8 with one curly
  // quote for Windows-1252, and a file that was converted keeps its old declaration.
  if (declared !== "iso-2022-jp" && isUtf8(bytes)) return "utf-8";
  if (declared) return declared;
  const { analyse } = await import("chardet");
  const matches = analyse(sampleOf(bytes));
  // On a short text the Latin alphabets score alike, and Western European is by far the commonest.
  const close = matches.filter(({ confidence }) => confidence >= matches[0].confidence * CLOSE);
  return (close.find(({ name }) => WESTERN.test(name)) ?? close[0]).name;
}

/** The stretches around bytes beyond ASCII. The rest of a page says nothing of its encoding. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  for (let at = 0, end = 0; at < bytes.length && sample.length < SAMPLE_BYTES; at++) {
    if (bytes[at] < 128 || at < end) continue;
    sample.push(...bytes.subarray(Math.max(end, at - STRETCH.before), at + STRETCH.after));
    end = at + STRETCH.after;
  }
  return Uint8Array.from(sample);
}

function known(label = ""): string | undefined {
  const encoding = normalizeEncoding(label);
  return encoding && encoding !== "replacement" ? encoding : undefined;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    // The first block of a long file may end inside a character.
    const stream = bytes.length > SAMPLE_BYTES;
    new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes, { stream });
    return true;
  } catch {
    return false;
  }
}
