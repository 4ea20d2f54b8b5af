import { decodeText } from "../../core/read/decode.ts";
import { adviceOnType } from "../../core/read/refuse-feed.ts";
import { GistwireError } from "../../core/request/errors.ts";
import { mediaType } from "../../io/fetch/content-field.ts";
import { readAtMost } from "../../io/fetch/read-at-most.ts";
import type { AppContext } from "../env.ts";
import { checkLimit, limitsOf, overLimit } from "../plan.ts";
import { countValues } from "./count-values.ts";

export const JSON_TYPE = "application/json";

/** JSON is always UTF-8. Other bytes are refused, rather than read as replacement characters. */
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

/** The request's body as text, within the plan's limit whether or not it declares its length. */
export async function readText(context: AppContext): Promise<string> {
  const contentType = context.req.header("content-type");
  return decodeText(await readBytes(context), { contentType });
}

async function readBytes({ req, env }: AppContext): Promise<Uint8Array> {
  if ((req.header("content-encoding") ?? "identity") !== "identity") {
    throw new GistwireError("unsupported-media-type", "send the body without Content-Encoding");
  }
  const declared = req.header("content-length");
  if (declared && !req.header("transfer-encoding")) {
    checkLimit(env, "bodyBytes", Number(declared), "body");
    return new Uint8Array(await req.raw.arrayBuffer());
  }
  const bytes = await readAtMost(req.raw.body, limitsOf(env).bodyBytes);
  if (!bytes) throw overLimit(env, "bodyBytes", "body");
  return bytes;
}

/** The request's JSON body. `accepted` is what a refusal of another type offers instead. */
export async function readJson(context: AppContext, accepted = JSON_TYPE): Promise<unknown> {
  const type = mediaType(context.req.header("content-type") ?? JSON_TYPE);
  if (type !== JSON_TYPE) {
    const message = `Content-Type is ${type}; send ${accepted}${adviceOnType(type)}`;
    throw new GistwireError("unsupported-media-type", message);
  }
  const bytes = await readBytes(context);
  try {
    const json = utf8.decode(bytes);
    checkLimit(context.env, "jsonValues", countValues(json), "body");
    return JSON.parse(json);
  } catch (error) {
    if (error instanceof GistwireError) throw error;
    const message = `body: not valid JSON in UTF-8 (${(error as Error).message})`;
    throw new GistwireError("invalid-json", message, { field: "body" });
  }
}
