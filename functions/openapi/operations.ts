import * as z from "zod/mini";
import {
  postedDigestSchema,
  storedBriefSchema,
  storedDigestSchema,
} from "../../core/brief/digest/request.ts";
import { digestResultSchema, storySchema } from "../../core/brief/digest/result.ts";
import { feedBriefSchema, removalSchema } from "../../core/brief/request.ts";
import { briefResultSchema } from "../../core/brief/result.ts";
import {
  about,
  documentSchema,
  earlierResultSchema,
  requestSchema,
} from "../../core/request/request.ts";
import { summarySchema } from "../../core/request/result.ts";
import { PARAMETERS, RAW_BODY_PARAMETERS, SITE_SUMMARY_PARAMETERS } from "../http/query-options.ts";
import { feedsSchema, refreshSchema, removedSchema } from "./feed-results.ts";
import { batchResultSchema, healthSchema, problemSchema } from "./results.ts";

/** The schemas that the document names. */
export const SCHEMAS = {
  SummaryRequest: requestSchema,
  Document: documentSchema,
  EarlierResult: earlierResultSchema,
  Summary: summarySchema,
  BatchRequest: z.strictObject({ requests: z.array(requestSchema).check(z.minLength(1)) }),
  BatchResults: batchResultSchema,
  BriefRequest: feedBriefSchema,
  Brief: briefResultSchema,
  DigestRequest: postedDigestSchema,
  Digest: digestResultSchema,
  Story: storySchema,
  Feeds: feedsSchema,
  Refresh: refreshSchema,
  Removed: removedSchema,
  Health: healthSchema,
  Problem: problemSchema,
};

export interface Operation {
  id: string;
  route: `${"GET" | "POST" | "DELETE"} /${string}`;
  summary: string;
  description: string;
  keyed: boolean;
  query?: z.ZodMiniObject;
  body?: keyof typeof SCHEMAS;
  /** Media types other than JSON that the body, or the answer, may have. */
  alsoTakes?: string[];
  alsoGives?: string[];
  status?: number;
  result: keyof typeof SCHEMAS;
}

function parameters(names: readonly string[], replacements: z.core.$ZodShape): z.ZodMiniObject {
  const fields: z.core.$ZodShape = { ...PARAMETERS, ...replacements };
  return z.object(Object.fromEntries(names.map((name) => [name, fields[name]])));
}

export const OPERATIONS: Operation[] = [
  {
    id: "summarize",
    route: "POST /v1/summarize",
    summary: "Summarize one or more documents",
    description:
      "Give exactly one of text, html, markdown, url and documents. Or send one document as the " +
      "body, with its media type; only then do the options go in the query string.",
    keyed: true,
    query: parameters(RAW_BODY_PARAMETERS, {
      alreadyRead: about(
        z.optional(z.string()),
        "An earlier summary: only what is new is returned",
      ),
    }),
    body: "SummaryRequest",
    alsoTakes: ["text/html", "text/markdown", "text/plain"],
    result: "Summary",
  },
  {
    id: "summarizeBatch",
    route: "POST /v1/summarize/batch",
    summary: "Summarize many independent requests",
    description: "A bad request fails alone. The size limits apply to all the requests together.",
    keyed: true,
    body: "BatchRequest",
    result: "BatchResults",
  },
  {
    id: "summarizeSitePage",
    route: "GET /v1/summarize",
    summary: "Summarize a page of the operator's own sites",
    description: "For hosts in SITE_HOSTS only. Cacheable and rate-limited; never the full text.",
    keyed: false,
    query: parameters(SITE_SUMMARY_PARAMETERS, { url: about(z.string(), "The page's address") }),
    result: "Summary",
  },
  {
    id: "brief",
    route: "GET /v1/brief",
    summary: "What is new on a topic, or on a digest's story, in the operator's feeds",
    description: "Cacheable and rate-limited; never an article's full text.",
    keyed: false,
    query: storedBriefSchema,
    alsoGives: ["text/html", "text/markdown", "application/atom+xml"],
    result: "Brief",
  },
  {
    id: "briefFromFeeds",
    route: "POST /v1/brief",
    summary: "What is new on a topic in the feeds that you name",
    description: "The feeds are fetched for this request, from hosts in ALLOWED_HOSTS.",
    keyed: true,
    body: "BriefRequest",
    alsoGives: ["text/html", "text/markdown", "application/atom+xml"],
    result: "Brief",
  },
  {
    id: "digest",
    route: "GET /v1/digest",
    summary: "The biggest stories in the operator's feeds",
    description: "Cacheable and rate-limited; never an article's full text.",
    keyed: false,
    query: storedDigestSchema,
    alsoGives: ["text/html", "text/markdown", "application/atom+xml"],
    result: "Digest",
  },
  {
    id: "digestOfSources",
    route: "POST /v1/digest",
    summary: "The biggest stories in the feeds or documents that you give",
    description: "Give feeds, which are fetched from hosts in ALLOWED_HOSTS, or documents.",
    keyed: true,
    body: "DigestRequest",
    alsoGives: ["text/html", "text/markdown", "application/atom+xml"],
    result: "Digest",
  },
  {
    id: "listFeeds",
    route: "GET /v1/feeds",
    summary: "The state of the operator's feeds",
    description: "Each feed's last success and last error.",
    keyed: true,
    result: "Feeds",
  },
  {
    id: "refreshFeeds",
    route: "POST /v1/feeds/refresh",
    summary: "Read the operator's feeds now",
    description: "Queues every feed that has not asked for a pause with Retry-After.",
    keyed: true,
    status: 202,
    result: "Refresh",
  },
  {
    id: "removeArticle",
    route: "DELETE /v1/articles",
    summary: "Remove a stored article for good",
    description: "Give its url or its id. It leaves briefs at once, and no feed brings it back.",
    keyed: true,
    query: removalSchema,
    result: "Removed",
  },
  {
    id: "health",
    route: "GET /health",
    summary: "Whether the Worker runs, and with which limits",
    description: "Touches no storage.",
    keyed: false,
    result: "Health",
  },
];
