import { Hono } from "hono";
import { parseRequest } from "../../core/read/prepare.ts";
import { GistwireError } from "../../core/request/errors.ts";
import { invalidField, type SummaryRequest, type WithNulls } from "../../core/request/request.ts";
import { contentField } from "../../io/fetch/content-field.ts";
import { answer } from "../answer.ts";
import type { AppContext, AppEnv } from "../env.ts";
import { keyed, type Taking } from "../http/access.ts";
import { JSON_TYPE, readJson, readText } from "../http/body.ts";
import { queryOptions, RAW_BODY_PARAMETERS } from "../http/query-options.ts";

export const summarizeRoutes = new Hono<AppEnv>().post(
  "/v1/summarize",
  keyed as Taking<{ json: WithNulls<SummaryRequest> }>,
  async (context) =>
    context.json(await answer(context, parseRequest(await readRequest(context))), 200),
);

async function readRequest(context: AppContext): Promise<unknown> {
  const { url } = context.req;
  const field = contentField(context.req.header("content-type") ?? JSON_TYPE);
  if (!field) {
    const body = await readJson(context, `${JSON_TYPE}, text/html, text/markdown or text/plain`);
    const stray =
      url.includes("?") && RAW_BODY_PARAMETERS.find((it) => context.req.query(it) !== undefined);
    if (stray) throw invalidField(stray, "with a JSON body, options go in the body");
    return body;
  }
  const options = queryOptions(url, RAW_BODY_PARAMETERS);
  const content = await readText(context);
  // `fetch` labels a string body as text/plain, and a summary of JSON syntax would help nobody.
  if (/^\s*\{\s*"\w+"\s*:/.test(content) && field === "text") {
    const message = `the body looks like JSON; send it with Content-Type: ${JSON_TYPE}`;
    throw new GistwireError("unsupported-media-type", message);
  }
  return { ...options, [field]: content };
}
