import * as z from "zod/mini";
import type { Brief } from "../../core/brief/result.ts";
import {
  about,
  code,
  documentSchema,
  maybeText,
  sentenceSchema,
  summarySchema,
  text,
} from "./results.ts";

const source = about(maybeText, "The name of the feed");
const sentences = z.array(
  z.extend(sentenceSchema, { source, title: maybeText, date: maybeText, url: maybeText }),
);

export const briefResultSchema = z.object({
  ...z.omit(summarySchema, { candidates: true, queryPoint: true }).shape,
  query: text,
  sentences,
  documents: about(z.array(z.extend(documentSchema, { source })), "The new articles"),
  cursor: about(text, "What to send as the next since"),
  omitted: about(z.int(), "New articles that were found but not summarized"),
  timeline: about(
    z.optional(z.array(z.object({ date: text, summary: text, sentences }))),
    "With timeline: the same sentences by day, oldest first",
  ),
  errors: about(
    z.optional(z.array(z.object({ url: text, code, detail: text }))),
    "The feeds that could not be read",
  ),
}) satisfies z.ZodMiniType<Brief>;

export const feedsSchema = z.object({
  feeds: z.array(
    z.object({
      url: text,
      title: maybeText,
      state: z.enum(["waiting", "ok", "failing"]),
      articles: about(z.int(), "How many are stored"),
      lastSuccess: maybeText,
      lastError: z.nullable(z.object({ date: maybeText, detail: text })),
      pagesWaiting: about(z.int(), "Articles whose page is still to be fetched"),
      pageError: about(maybeText, "Why the latest page could not be read"),
    }),
  ),
});

export const refreshSchema = z.object({ queued: about(z.int(), "How many feeds will be read") });
