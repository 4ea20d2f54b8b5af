import * as z from "zod/mini";
import {
  about,
  documentSchema,
  field,
  invalidField,
  shortText,
  validate,
} from "../../request/request.ts";
import { optionsFromText } from "../../request/text-options.ts";
import { briefSchema } from "../request.ts";
import { parseSince, type Since } from "../since.ts";

export const DEFAULT_STORIES = 10;
export const DIGEST_LIMITS = { stories: 1000, topics: 10, feeds: 30, articles: 20_000 } as const;

const STORED_LIMITS = { stories: 50, topics: 5 };

const topicSchema = shortText.check(z.regex(/\S/, "name a topic"));

const storiesField = (most: number) =>
  field(
    z.int().check(z.positive(), z.lte(most)),
    `At most this many stories, and as many again for each topic. Default: ${DEFAULT_STORIES}`,
  );

/** The one definition of a digest's options, for GET, POST, the CLI and OpenAPI. */
export const digestSchema = z.strictObject({
  since: field(z.string(), "The last digest's cursor, a date, a weekday or an age such as 12h"),
  tz: briefSchema.shape.tz,
  stories: storiesField(DIGEST_LIMITS.stories),
  topics: field(
    z.array(topicSchema).check(z.maxLength(DIGEST_LIMITS.topics)),
    "Standing topics, each with a section after the biggest stories",
  ),
  format: briefSchema.shape.format,
});

const articleSchema = z.extend(documentSchema, {
  source: field(z.nullable(shortText), "Who published it. Default: the host of its url"),
});

export const postedDigestSchema = z
  .extend(digestSchema, {
    feeds: z.optional(
      about(
        z.array(shortText).check(z.minLength(1), z.maxLength(DIGEST_LIMITS.feeds)),
        "The URLs of feeds, or of OPML lists of feeds",
      ),
    ),
    documents: field(
      z.array(articleSchema).check(z.minLength(1)),
      "Articles, in the place of feeds. One may be a bare title",
    ),
  })
  .check(
    z.refine(({ feeds, documents }) => !feeds !== !documents, "give either feeds or documents"),
  );

/** `GET /v1/digest`, whose query string repeats `topic`, and whose cost anyone can cause. */
export const storedDigestSchema = z.extend(z.omit(digestSchema, { topics: true }), {
  stories: storiesField(STORED_LIMITS.stories),
  topic: field(
    z.array(topicSchema).check(z.maxLength(STORED_LIMITS.topics)),
    "A standing topic, with a section after the biggest stories. May be repeated",
  ),
});

/** `GET /v1/brief`, which can also be about a story of the stored digest. */
export const storedBriefSchema = z.extend(briefSchema, {
  q: field(topicSchema, "The topic, in a few words"),
  story: field(
    z.string().check(z.regex(/^[0-9a-z]{1,10}$/, "give the id of a story from GET /v1/digest")),
    "In the place of q: the id of a story from GET /v1/digest",
  ),
});

export function parseStoredBriefOptions(options: Record<string, string>): StoredBriefRequest {
  const request = validate(
    storedBriefSchema,
    optionsFromText(briefSchema, Object.entries(options)),
  );
  if (!request.q === !request.story) throw invalidField("q", "give either a topic or a story's id");
  return request;
}

export type StoredBriefRequest = z.infer<typeof storedBriefSchema>;
export type DigestRequest = z.infer<typeof digestSchema>;
export type PostedDigestRequest = z.infer<typeof postedDigestSchema>;
export type ArticleInput = z.infer<typeof articleSchema>;

/** A digest's cursor starts with its kind and version: `d1.` for feeds, `t1.` for stored articles. */
export function parseDigestSince(request: DigestRequest, prefix: "d1." | "t1."): Since {
  const { since = "" } = request;
  if (since.startsWith(prefix)) return { position: since.slice(prefix.length) };
  if (/^[a-z]\d\./.test(since)) throw damagedCursor();
  return parseSince(request, "f1.");
}

export function damagedCursor() {
  return invalidField("since", "this cursor is damaged, or is not from this kind of digest");
}
