import * as z from "zod/mini";
import { about, documentSchema, field, invalidField, shortText } from "../../request/request.ts";
import { briefSchema } from "../request.ts";
import { parseSince, type Since } from "../since.ts";

export const DEFAULT_STORIES = 10;
export const DIGEST_LIMITS = { stories: 1000, topics: 10, feeds: 30, articles: 20_000 } as const;

/** The one definition of a digest's options, for GET, POST, the CLI and OpenAPI. */
export const digestSchema = z.strictObject({
  since: field(z.string(), "The last digest's cursor, a date, a weekday or an age such as 12h"),
  tz: briefSchema.shape.tz,
  stories: field(
    z.int().check(z.positive(), z.lte(DIGEST_LIMITS.stories)),
    `At most this many stories, and as many again for each topic. Default: ${DEFAULT_STORIES}`,
  ),
  topics: field(
    z
      .array(shortText.check(z.regex(/\S/, "name a topic")))
      .check(z.maxLength(DIGEST_LIMITS.topics)),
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
