import { Hono } from "hono";
import { composeBrief } from "../../core/brief/brief.ts";
import {
  parseStoredBriefOptions,
  type StoredBriefRequest,
} from "../../core/brief/digest/request.ts";
import { renderBrief } from "../../core/brief/render.ts";
import {
  type BriefRequest,
  type FeedBriefRequest,
  feedBriefSchema,
  type Removal,
  removalSchema,
} from "../../core/brief/request.ts";
import type { Brief } from "../../core/brief/result.ts";
import { validate } from "../../core/request/request.ts";
import { detectLanguage } from "../../core/text/detect-language.ts";
import { briefFromFeeds } from "../../io/fetch/from-feeds.ts";
import { storyBrief } from "../digests/story-brief.ts";
import type { AppContext, AppEnv } from "../env.ts";
import { keyed, keyless, type Taking } from "../http/access.ts";
import { readJson } from "../http/body.ts";
import { activeModel } from "../models/store.ts";
import { withListedFeeds } from "./feed-lists.ts";
import { feedStatuses } from "./feed-store.ts";
import { postedFeeds } from "./posted-feeds.ts";
import { removeForGood } from "./removal.ts";
import { formatted, typed } from "./respond.ts";
import { storedAnswer } from "./stored-answer.ts";
import { storedArchive } from "./stored-archive.ts";
import { feedsOf, refresh } from "./tasks.ts";

type BriefQuery = { [Name in keyof StoredBriefRequest]: string };

export const briefRoutes = new Hono<AppEnv>()
  .get("/v1/brief", keyless as Taking<{ query: BriefQuery }>, storedBrief)
  .post("/v1/brief", keyed as Taking<{ json: FeedBriefRequest }>, feedBrief)
  .get("/v1/feeds", keyed, async (context) => {
    const feeds = await feedStatuses(
      context.env.ARTICLES,
      feedsOf(await withListedFeeds(context.env)),
    );
    return context.json({ feeds }, 200);
  })
  .post("/v1/feeds/refresh", keyed, async (context) => {
    return context.json(
      { queued: await refresh(await withListedFeeds(context.env), "operator") },
      202,
    );
  })
  .delete("/v1/articles", keyed as Taking<{ query: Removal }>, async (context) => {
    const article = validate(removalSchema, context.req.query());
    return context.json(
      { removed: await removeForGood(await withListedFeeds(context.env), article) },
      200,
    );
  });

async function storedBrief(context: AppContext) {
  const request = parseStoredBriefOptions(context.req.query());
  const { q } = request;
  const modelFor = (language: string) => activeModel(context, language);
  // The articles' language is not known before the search, so the query's stands in for it.
  const languages = ["en", detectLanguage([{ text: q ?? "" }])];
  const models = (await Promise.all(languages.map(modelFor))).map((model) => model?.id);
  const response = await storedAnswer(context, models, async (store) => {
    const archive = storedArchive(store, request);
    const options = { modelFor, withhold: true };
    const brief = await (q
      ? composeBrief({ ...request, q }, archive, options)
      : storyBrief(request, store, archive, options));
    await archive.noteQuoted(brief.sentences.map(({ document }) => brief.documents[document].id));
    return respond(brief, request, context.req.url);
  });
  return typed<Brief>(response);
}

async function feedBrief(context: AppContext) {
  const { feeds, ...request } = validate(feedBriefSchema, await readJson(context));
  const sources = await postedFeeds(context.env, feeds);
  const brief = await briefFromFeeds(request, sources, (language) =>
    activeModel(context, language),
  );
  return typed<Brief>(respond(brief, request));
}

function respond(
  brief: Brief,
  { format = "json" }: Pick<BriefRequest, "format">,
  address?: string,
): Response {
  return formatted(renderBrief(brief, format, address), format);
}
