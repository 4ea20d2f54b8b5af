// The route behind the embed script: no key, so only the operator's own pages, and never all of one.
import { Hono } from "hono";
import { quotablePart } from "../../core/brief/withhold.ts";
import { parseRequest, prepare } from "../../core/read/prepare.ts";
import { GistwireError } from "../../core/request/errors.ts";
import type { Document } from "../../core/request/job.ts";
import { invalidField, type SummaryRequest } from "../../core/request/request.ts";
import { summarizeJob } from "../../core/summarize.ts";
import { noUsage, readWithinPlan } from "../answer.ts";
import { type AppContext, type AppEnv, fetchOptions, siteHosts } from "../env.ts";
import { keyless, type Taking } from "../http/access.ts";
import { conditional, remembered, withEtag } from "../http/cache.ts";
import { queryOptions, SITE_SUMMARY_PARAMETERS } from "../http/query-options.ts";
import { activeModel } from "../models/store.ts";

const CACHE_SECONDS = 300;

type Query = { url: string } & Partial<Record<(typeof SITE_SUMMARY_PARAMETERS)[number], string>>;

export const siteSummaryRoutes = new Hono<AppEnv>().get(
  "/v1/summarize",
  keyless as Taking<{ query: Query }>,
  async (context) => {
    const options = queryOptions(context.req.url, SITE_SUMMARY_PARAMETERS);
    if (!options.url) throw invalidField("url", "give the address of a page, or POST a request");
    const summary = await summarizePage(context, parseRequest(options));
    const response = context.json(summary, 200);
    return conditional(context, await withEtag(response, CACHE_SECONDS)) as typeof response;
  },
);

async function summarizePage(context: AppContext, request: SummaryRequest) {
  const page = await readPage(context, `${request.url}`);
  const text = quotablePart(page.text);
  if (text === "" || text === page.text.trim()) {
    const message = "url: the article is too short for any of it to be given without a key";
    throw new GistwireError("no-article", message, { field: "url" });
  }
  // A ratio is of the whole article.
  const ratio = request.length?.ratio;
  const length = ratio
    ? { ...request.length, ratio: Math.min(1, (ratio * page.text.length) / text.length) }
    : request.length;
  const job = prepare({ ...request, length }, () => ({ ...page, text }));
  const summary = summarizeJob(job, await activeModel(context, job.language));
  return { ...summary, documents: summary.documents.map(({ text, ...document }) => document) };
}

/**
 * Fetching and extracting are the costly part, so the article is what is cached. The summary is made
 * afresh: it always follows the options and the active model, and varying them spares the site.
 */
async function readPage(context: AppContext, url: string): Promise<Document> {
  const { env } = context;
  const policy = { seconds: CACHE_SECONDS, dependsOn: [url, env.SITE_HOSTS] };
  return remembered(context, policy, async () => {
    const options = { ...fetchOptions(env), hosts: siteHosts(env) };
    const job = await readWithinPlan(env, { url }, noUsage(), options);
    return job.documents[0];
  });
}
