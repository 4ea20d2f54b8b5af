import * as z from "zod/mini";
import { field, shortText, validate } from "../request/request.ts";
import { optionsFromText } from "../request/text-options.ts";
import { isTimeZone } from "./days.ts";

export const BRIEF_FORMATS = ["json", "html", "markdown", "atom"] as const;
export type BriefFormat = (typeof BRIEF_FORMATS)[number];

const MOST_WORDS = 1000;
const MOST_FEEDS = 10;

/** The one definition of a brief's options, for GET, POST, the CLI and OpenAPI. */
export const briefSchema = z.strictObject({
  q: shortText.check(z.regex(/\S/, "name a topic"), z.describe("The topic, in a few words")),
  since: field(
    z.string(),
    "The last brief's cursor, a date, a weekday or an age such as 12h or 3d",
  ),
  tz: field(
    z.string().check(z.refine(isTimeZone, "give an IANA time zone, such as America/New_York")),
    "The reader's IANA time zone, for the days of timelines, labels and since. Default: UTC",
  ),
  words: field(
    z.int().check(z.positive(), z.lte(MOST_WORDS)),
    "At most this many words. Default: 100, or two sentences for each day of a timeline",
  ),
  timeline: field(z.boolean(), "A line or two for each day with news"),
  format: field(z.enum(BRIEF_FORMATS), "Default: json"),
});

export const feedBriefSchema = z.extend(briefSchema, {
  feeds: z
    .array(shortText)
    .check(z.minLength(1), z.maxLength(MOST_FEEDS), z.describe("The URLs of the feeds to read")),
});

/** Names the article that an operator removes. */
export const removalSchema = z
  .strictObject({
    url: field(z.url({ normalize: true }), "The article's url, as a brief gives it"),
    id: field(shortText, "Or its id, from a brief's documents"),
  })
  .check(z.refine(({ url, id }) => !url !== !id, "give either url or id"));

export type Removal = z.infer<typeof removalSchema>;
export type BriefRequest = z.infer<typeof briefSchema>;
export type FeedBriefRequest = z.infer<typeof feedBriefSchema>;

/** Checks options that were given as text, in a query string or on a command line. */
export function parseBriefOptions(options: Record<string, unknown>): BriefRequest {
  return validate(briefSchema, optionsFromText(briefSchema, Object.entries(options)));
}
