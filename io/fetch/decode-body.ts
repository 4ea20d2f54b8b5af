import { decodeText } from "../../core/read/decode.ts";

export interface BodyDecoding {
  declaredEncodingOnly?: boolean;
}

/** Turns the body of a request or of a fetched page or feed into text, alike on both plans. */
export function decodeBody(bytes: Uint8Array, contentType: string | undefined, _: BodyDecoding) {
  return decodeText(bytes, { contentType });
}
