import { TextDecoder } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { charsetOf, decodeText } from "../../core/read/decode.ts";
import { GistwireError } from "../../core/request/errors.ts";

export interface BodyDecoding {
  /**
   * Whether to go by what the bytes declare, and not by the detector. Loading that takes a Worker
   * about 200 ms of CPU and 35 MB, which the Free plan does not have.
   */
  declaredEncodingOnly?: boolean;
}

/** Turns the body of a request or of a fetched page or feed into text. */
export async function decodeBody(
  bytes: Uint8Array,
  contentType: string | undefined,
  { declaredEncodingOnly }: BodyDecoding,
): Promise<string> {
  if (!declaredEncodingOnly) return decodeText(bytes, { contentType });
  // As browsers do: the byte-order mark, the header, then a meta element or an XML declaration.
  const options = { transportLayerEncodingLabel: charsetOf(contentType), defaultEncoding: "utf-8" };
  const encoding = getEncoding(bytes, options);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const advice =
      "name the right encoding in Content-Type, as in text/plain; charset=windows-1252";
    throw new GistwireError(
      "unsupported-content",
      `the content is not valid ${encoding}; ${advice}`,
    );
  }
}
