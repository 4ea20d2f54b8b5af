// The one definition of a result, for its types and for OpenAPI. Nothing checks a result as it is
// made, so import from here with `import type`: the schemas then stay out of every bundle.
import * as z from "zod/mini";
import { ERROR_STATUS, type ErrorCode } from "./errors.ts";
import { about, field, METHOD_NAMES } from "./request.ts";

export const maybeText = z.nullable(z.string());
export const errorCodeSchema = z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]);
const point = z.tuple([z.number(), z.number()]);

const rangeSchema = z.object({
  start: about(z.int(), "Where it starts in the document's text, in UTF-16 units"),
  end: about(z.int(), "Where it ends, exclusive"),
});

const spanSchema = z.object({
  document: about(z.int(), "An index into documents"),
  ...rangeSchema.shape,
});

const editedSchema = z.object({
  text: about(z.string(), "The sentence as the summary has it"),
  ranges: about(
    z.array(rangeSchema),
    "The stretches of the same document that it is made of, in reading order. One may lie " +
      "outside the sentence, as when a surname is given its fuller form or a list's item its label",
  ),
});

export const sentenceSchema = z.object({
  text: about(z.string(), "Exactly the document's text.slice(start, end)"),
  ...spanSchema.shape,
  edited: field(editedSchema, "Present when the summary has the sentence in another form"),
  continues: field(
    z.literal(true),
    "It must be shown in one bullet with the sentence before it, as a list's second item must",
  ),
  score: about(z.number(), "The method's score, which compares the sentences of one result only"),
  rank: about(z.int(), "1 for the sentence that the method would give up last"),
  overBudget: field(z.literal(true), "No sentence fitted the length, so this one is returned"),
});

export const summaryDocumentSchema = z.object({
  id: z.nullable(z.union([z.string(), z.number()])),
  title: maybeText,
  date: maybeText,
  url: maybeText,
  text: field(
    z.string(),
    "What offsets refer to, when it was extracted from markup or fetched; never without a key",
  ),
});

const exclusionSchema = z.enum([
  "off-topic",
  "already-read",
  "duplicate",
  "superseded",
  "boilerplate",
  "heading",
  "fragment",
  "needs-context",
]);

const candidateSchema = z.object({
  ...spanSchema.shape,
  selected: z.boolean(),
  companion: field(z.literal(true), "Selected only because another sentence needs it"),
  score: z.number(),
  parts: about(
    z.record(z.string(), z.number()),
    "What the score was made from. The names depend on the method",
  ),
  ruledOut: field(exclusionSchema, "Why it was not considered"),
  point: field(point, "With a model: its place on a plane where near means alike"),
  cluster: field(z.int(), "With a model: its group of like sentences"),
});

const failureSchema = z.object({
  document: spanSchema.shape.document,
  url: maybeText,
  code: errorCodeSchema,
  detail: z.string(),
});

export const summarySchema = z.object({
  status: about(z.enum(["ok", "nothing-new", "no-match"]), "Only ok has sentences"),
  summary: about(z.string(), "The sentences, in their edited form, as one readable string"),
  sentences: z.array(sentenceSchema),
  documents: about(z.array(summaryDocumentSchema), "Each input, in the order given"),
  keywords: about(z.array(z.string()), "The main names and phrases, as written"),
  language: z.string(),
  method: about(z.enum(METHOD_NAMES), "The method that ran"),
  model: about(maybeText, "The id of the model that was used"),
  candidates: field(z.array(candidateSchema), "With explain: every sentence of the input"),
  queryPoint: field(point, "With explain, a model and a query: the query's place on that plane"),
  errors: field(
    z.array(failureSchema),
    "The documents that could not be read; the summary is of the others",
  ),
});

/** A stretch of a document's text, in UTF-16 units. */
export interface Range extends z.infer<typeof rangeSchema> {}
/** A stretch of `documents[document].text`. */
export interface Span extends z.infer<typeof spanSchema> {}
/** A sentence as the summary has it, and the ranges of the source that it is made of. */
export interface Edited extends z.infer<typeof editedSchema> {}
export interface SummarySentence extends z.infer<typeof sentenceSchema> {}
export interface SummaryDocument extends z.infer<typeof summaryDocumentSchema> {}
/** Why a sentence was not considered. */
export type Exclusion = z.infer<typeof exclusionSchema>;
/** One sentence of the input, as `explain` reports it. */
export interface Candidate extends z.infer<typeof candidateSchema> {}
/** A document that could not be read, reported beside the summary of the others. */
export interface DocumentFailure extends z.infer<typeof failureSchema> {}
export interface Summary extends z.infer<typeof summarySchema> {}
