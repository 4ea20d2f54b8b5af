import { Hono } from "hono";
import { composeDigest } from "../../core/brief/digest/digest.ts";
import { entriesOfDocuments } from "../../core/brief/digest/entries.ts";
import { feedDesk } from "../../core/brief/digest/feed-desk.ts";
import { renderDigest } from "../../core/brief/digest/render.ts";
import {
  type ArticleInput,
  type DigestRequest,
  type PostedDigestRequest,
  postedDigestSchema,
} from "../../core/brief/digest/request.ts";
import type { Digest } from "../../core/brief/digest/result.ts";
import { validate } from "../../core/request/request.ts";
import { digestFromFeeds } from "../../io/fetch/from-feeds.ts";
import { postedFeeds } from "../briefs/posted-feeds.ts";
import { formatted, type Taking, typed } from "../briefs/respond.ts";
import type { AppContext, AppEnv, Env } from "../env.ts";
import { keyed } from "../http/access.ts";
import { readJson } from "../http/body.ts";
import { activeModel } from "../models/store.ts";
import { checkLimit } from "../plan.ts";

export const digestRoutes = new Hono<AppEnv>().post(
  "/v1/digest",
  keyed as Taking<{ json: PostedDigestRequest }>,
  postedDigest,
);

async function postedDigest(context: AppContext) {
  const {
    feeds,
    documents = [],
    ...request
  } = validate(postedDigestSchema, await readJson(context));
  const modelFor = (language: string) => activeModel(context, language);
  if (feeds) {
    return respond(
      await digestFromFeeds(request, await postedFeeds(context.env, feeds), modelFor),
      request,
    );
  }
  const desk = await feedDesk(
    { entries: readDocuments(context.env, documents) },
    request,
    modelFor,
  );
  return respond(await composeDigest(request, desk, { modelFor }), request);
}

function readDocuments(env: Env, documents: ArticleInput[]) {
  const markup = documents.reduce(
    (sum, { html, markdown }) => sum + (html ?? markdown ?? "").length,
    0,
  );
  checkLimit(env, "markup", markup, "documents");
  const entries = entriesOfDocuments(documents);
  checkLimit(
    env,
    "text",
    entries.reduce((sum, { text }) => sum + text.length, 0),
    "documents",
  );
  return entries;
}

function respond(digest: Digest, request: DigestRequest, address?: string) {
  const response = formatted(renderDigest(digest, request, address), request.format);
  // The page is styled inline, as an e-mail must be.
  response.headers.set("content-security-policy", "default-src 'none'; style-src 'unsafe-inline'");
  return typed<Digest>(response);
}
