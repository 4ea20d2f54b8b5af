// What the routes answer, for the OpenAPI document. `satisfies` keeps each in step with its type.
import * as z from "zod/mini";
import { ERROR_STATUS, type ErrorCode } from "../../core/request/errors.ts";
import { METHOD_NAMES } from "../../core/request/request.ts";
import type { Answer } from "../answer.ts";
import type { Problem } from "../http/problem.ts";

export function about<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

export const text = z.string();
export const maybeText = z.nullable(text);
const point = z.tuple([z.number(), z.number()]);
export const code = z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]);

const span = {
  document: about(z.int(), "An index into documents"),
  start: about(z.int(), "Where it starts in the document's text, in UTF-16 units"),
  end: about(z.int(), "Where it ends, exclusive"),
};

export const sentenceSchema = z.object({
  text: about(text, "Exactly the document's text.slice(start, end)"),
  ...span,
  score: about(z.number(), "Compares the sentences of one result only"),
  rank: about(z.int(), "1 for the best"),
  overBudget: about(z.optional(z.literal(true)), "No sentence fitted, so the best one is returned"),
});

const candidateSchema = z.object({
  ...span,
  selected: z.boolean(),
  score: z.number(),
  parts: about(z.record(text, z.number()), "What the score was made from"),
  ruledOut: about(z.optional(text), "Why it was not considered, such as duplicate or off-topic"),
  point: about(z.optional(point), "With a model: its place on a plane where near means alike"),
  cluster: about(z.optional(z.int()), "With a model: its group of like sentences"),
});

export const documentSchema = z.object({
  id: z.nullable(z.union([text, z.number()])),
  title: maybeText,
  date: maybeText,
  url: maybeText,
  text: about(
    z.optional(text),
    "When it was extracted from markup or fetched; never without a key",
  ),
});

export const summarySchema = z.object({
  status: about(z.enum(["ok", "nothing-new", "no-match"]), "Only ok has sentences"),
  summary: about(text, "The sentences as one readable string"),
  sentences: z.array(sentenceSchema),
  documents: about(z.array(documentSchema), "Each input, in the order given"),
  keywords: about(z.array(text), "The main words and phrases, as written"),
  language: text,
  method: about(z.enum(METHOD_NAMES.filter((name) => name !== "auto")), "The method that ran"),
  model: about(maybeText, "The id of the model that was used"),
  candidates: about(z.optional(z.array(candidateSchema)), "With explain: every sentence"),
  queryPoint: about(z.optional(point), "With explain and a model: the query's place"),
  errors: about(
    z.optional(z.array(z.object({ document: span.document, url: text, code, detail: text }))),
    "The URLs that could not be read; the summary is of the other documents",
  ),
}) satisfies z.ZodMiniType<Omit<Answer, "candidates">>;

export const problemSchema = z.object({
  title: text,
  status: z.int(),
  code: about(code, "Stable, so programs can rely on it"),
  detail: about(text, "What was wrong, and what is allowed"),
  field: about(z.optional(text), "The request field at fault, such as documents.2.date"),
  requestId: about(z.optional(text), "Finds the request in the Worker's log"),
}) satisfies z.ZodMiniType<Problem>;

export const batchResultSchema = z.object({
  results: about(
    z.array(
      z.union([summarySchema, z.object({ status: z.literal("error"), error: problemSchema })]),
    ),
    "For each request, in order: its Summary, or an error",
  ),
});

export const healthSchema = z.object({
  status: z.literal("ok"),
  version: text,
  access: about(z.enum(["key", "open", "closed"]), "What the keyed routes ask of a caller"),
  plan: z.enum(["free", "paid"]),
  limits: about(z.record(text, z.int()), "The most that one HTTP request may hold"),
});
