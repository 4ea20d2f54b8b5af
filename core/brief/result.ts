// The one definition of a brief. As with request/result.ts, import from here with `import type`.
import * as z from "zod/mini";
import { about, field } from "../request/request.ts";
import {
  errorCodeSchema,
  maybeText,
  sentenceSchema,
  summaryDocumentSchema,
  summarySchema,
} from "../request/result.ts";

/** Where a sentence is from. */
const origin = {
  source: about(maybeText, "The name of the feed"),
  title: maybeText,
  date: about(maybeText, "As ISO 8601"),
  url: about(maybeText, "Always HTTP or HTTPS"),
};

export const briefSentenceSchema = z.extend(sentenceSchema, origin);
export const briefDocumentSchema = z.extend(summaryDocumentSchema, origin);

const timelineDaySchema = z.object({
  date: about(z.string(), "Such as 2027-01-31, in the time zone"),
  summary: z.string(),
  sentences: z.array(briefSentenceSchema),
});

export const feedFailureSchema = z.object({
  url: z.string(),
  code: errorCodeSchema,
  detail: z.string(),
});

export const briefResultSchema = z.object({
  ...z.omit(summarySchema, { candidates: true, queryPoint: true }).shape,
  query: z.string(),
  tz: field(z.string(), "The time zone of the request, if it gave one"),
  sentences: z.array(briefSentenceSchema),
  documents: about(z.array(briefDocumentSchema), "The new articles that were summarized"),
  cursor: about(z.string(), "What to send as the next since"),
  omitted: about(z.int(), "New articles that were not summarized. The cursor is past them too"),
  timeline: field(
    z.array(timelineDaySchema),
    "With timeline: the same sentences by day, oldest first",
  ),
  errors: field(z.array(feedFailureSchema), "The feeds that could not be read"),
});

export interface BriefSentence extends z.infer<typeof briefSentenceSchema> {}
export interface BriefDocument extends z.infer<typeof briefDocumentSchema> {}
export interface FeedFailure extends z.infer<typeof feedFailureSchema> {}
export interface Brief extends z.infer<typeof briefResultSchema> {}
