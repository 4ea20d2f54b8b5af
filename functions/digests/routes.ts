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
  storedDigestSchema,
} from "../../core/brief/digest/request.ts";
import type { Digest } from "../../core/brief/digest/result.ts";
import { countCharacters } from "../../core/request/job.ts";
import { validate } from "../../core/request/request.ts";
import { optionsFromText } from "../../core/request/text-options.ts";
import { digestFromFeeds } from "../../io/fetch/from-feeds.ts";
import { postedFeeds } from "../briefs/posted-feeds.ts";
import { formatted, typed } from "../briefs/respond.ts";
import { storedAnswer } from "../briefs/stored-answer.ts";
import type { AppContext, AppEnv, Env } from "../env.ts";
import { keyed, keyless, type Taking } from "../http/access.ts";
import { readJson } from "../http/body.ts";
import { activeModel } from "../models/store.ts";
import { checkLimit } from "../plan.ts";
import { assignStories } from "./assign.ts";
import { storedDesk } from "./stored-desk.ts";

type DigestQuery = { [Name in Exclude<keyof DigestRequest, "topics">]?: string } & {
  topic?: string | string[];
};

export const digestRoutes = new Hono<AppEnv>()
  .get("/v1/digest", keyless as Taking<{ query: DigestQuery }>, storedDigest)
  .post("/v1/digest", keyed as Taking<{ json: PostedDigestRequest }>, postedDigest);

async function storedDigest(context: AppContext) {
  const { req } = context;
  const given = optionsFromText(storedDigestSchema, Object.entries(req.query()));
  const { topic: topics, ...options } = validate(storedDigestSchema, {
    ...given,
    topic: req.queries("topic"),
  });
  const request = { ...options, topics };
  const modelFor = (language: string) => activeModel(context, language);
  const response = await storedAnswer(context, (await modelFor("en"))?.id, async (store) => {
    const catchUp = () => assignStories(context.env.ARTICLES, modelFor);
    const desk = await storedDesk(store, request, modelFor, catchUp);
    const digest = await composeDigest(request, desk, { modelFor, withhold: true });
    await desk.noteQuoted(digest);
    return respond(digest, request, req.url);
  });
  return typed<Digest>(response);
}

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
  checkLimit(env, "text", countCharacters(entries), "documents");
  return entries;
}

function respond(digest: Digest, request: DigestRequest, address?: string) {
  const response = formatted(renderDigest(digest, request, address), request.format);
  // The page is styled inline, as an e-mail must be.
  response.headers.set("content-security-policy", "default-src 'none'; style-src 'unsafe-inline'");
  return typed<Digest>(response);
}
