import { Hono, type MiddlewareHandler, type TypedResponse } from "hono";
import { composeBrief } from "../../core/brief/brief.ts";
import { CONTENT_TYPES, renderBrief } from "../../core/brief/render.ts";
import {
  type BriefRequest,
  type FeedBriefRequest,
  feedBriefSchema,
  parseBriefOptions,
  type Removal,
  removalSchema,
} from "../../core/brief/request.ts";
import type { Brief } from "../../core/brief/result.ts";
import { readDocument } from "../../core/read/document.ts";
import { validate } from "../../core/request/request.ts";
import { detectLanguage } from "../../core/text/detect-language.ts";
import { briefFromFeeds, feedOf, fetchFeed } from "../../io/fetch/fetch-feeds.ts";
import { type AppContext, type AppEnv, fetchOptions } from "../env.ts";
import { keyed, keyless } from "../http/access.ts";
import { readJson } from "../http/body.ts";
import { activeModel } from "../models/store.ts";
import { checkLimit, limitsOf } from "../plan.ts";
import { feedStatuses } from "./feed-store.ts";
import { removeForGood } from "./removal.ts";
import { storedAnswer } from "./stored-answer.ts";
import { storedArchive } from "./stored-archive.ts";
import { feedsOf, refresh } from "./tasks.ts";

/** A brief from feeds reads a dozen pages at once, and an isolate has 128 MB. */
const PAGE_BYTES = 2_000_000;

/** Middleware that also tells Hono's typed client what the route takes. */
type Taking<Input extends object> = MiddlewareHandler<AppEnv, string, { in: Input }>;
type BriefQuery = { [Name in keyof BriefRequest]: string };

export const briefRoutes = new Hono<AppEnv>()
  .get("/v1/brief", keyless as Taking<{ query: BriefQuery }>, storedBrief)
  .post("/v1/brief", keyed as Taking<{ json: FeedBriefRequest }>, feedBrief)
  .get("/v1/feeds", keyed, async (context) => {
    const feeds = await feedStatuses(context.env.ARTICLES, feedsOf(context.env));
    return context.json({ feeds }, 200);
  })
  .post("/v1/feeds/refresh", keyed, async (context) => {
    return context.json({ queued: await refresh(context.env, "operator") }, 202);
  })
  .delete("/v1/articles", keyed as Taking<{ query: Removal }>, async (context) => {
    const article = validate(removalSchema, context.req.query());
    return context.json({ removed: await removeForGood(context.env, article) }, 200);
  });

async function storedBrief(context: AppContext) {
  const request = parseBriefOptions(context.req.query());
  const modelFor = (language: string) => activeModel(context, language);
  // The articles' language is not known before the search, so the query's stands in for it.
  const languages = ["en", detectLanguage([readDocument({ text: request.q })])];
  const models = (await Promise.all(languages.map(modelFor))).map((model) => model?.id);
  const response = await storedAnswer(context, models, async (store) => {
    const archive = storedArchive(store, request);
    const brief = await composeBrief(request, archive, { modelFor, withhold: true });
    await archive.noteQuoted(brief.sentences.map(({ document }) => brief.documents[document].id));
    return respond(brief, request, context.req.url);
  });
  return typed(response);
}

async function feedBrief(context: AppContext) {
  const { feeds, ...request } = validate(feedBriefSchema, await readJson(context));
  const options = fetchOptions(context.env);
  let totalBytes = 0;
  const read = async (url: string) => {
    const fetched = await fetchFeed(url, options);
    checkLimit(context.env, "markup", totalBytes + fetched.bytes.length, "feeds");
    totalBytes += fetched.bytes.length;
    return feedOf(fetched);
  };
  const modelFor = (language: string) => activeModel(context, language);
  const pages = { ...options, maxBytes: Math.min(limitsOf(context.env).markup, PAGE_BYTES) };
  const brief = await briefFromFeeds(request, feeds, { read, pages, modelFor });
  return typed(respond(brief, request));
}

function respond(brief: Brief, { format = "json" }: BriefRequest, address?: string): Response {
  const headers = {
    "content-type": CONTENT_TYPES[format],
    // The output escapes what publishers wrote; these are a second line of defence.
    "content-security-policy": "default-src 'none'",
    "x-content-type-options": "nosniff",
  };
  return new Response(renderBrief(brief, format, address), { headers });
}

/** Tells the typed client what the default format holds. */
function typed(response: Response) {
  return response as Response & TypedResponse<Brief, 200, "json">;
}
