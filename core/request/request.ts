import { en } from "zod/locales";
import * as z from "zod/mini";
import { GistwireError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

export const METHOD_NAMES = [
  "auto",
  "coverage",
  "svm-mmr",
  "mmr",
  "gvsm-mmr",
  "lsa-kmeans",
  "lead",
] as const;
export type MethodName = (typeof METHOD_NAMES)[number];

export const shortText = z.string().check(z.maxLength(LIMITS.fieldCharacters));
const count = z.int().check(z.positive());

/** A schema with the description that OpenAPI and `--help` show. */
export function about<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

/** An optional field, with its description. */
export function field<Schema extends z.ZodMiniType>(schema: Schema, description: string) {
  return about(z.optional(schema), description);
}

/** Results write an absent value as `null`, so a document from a result can be sent back. */
function detail<Schema extends z.ZodMiniType>(schema: Schema, description: string) {
  return field(z.nullable(schema), description);
}

const contentFields = {
  text: field(z.string(), "Plain text"),
  html: field(z.string(), "A web page or a fragment of one; its article is extracted"),
  markdown: field(z.string(), "Markdown, with or without front matter"),
};

/** Other fields are ignored, so that a record from a database or a feed can be sent as it is. */
export const documentSchema = z.object({
  ...contentFields,
  id: detail(z.union([shortText, z.number()]), "Your name for the document, returned as it is"),
  title: detail(shortText, "The headline"),
  date: detail(shortText, "When it was published, best as ISO 8601"),
  url: detail(shortText, "Where it is from; fetched when the document has no content"),
});

export const lengthSchema = z
  .strictObject({
    sentences: field(count, "This many sentences"),
    words: field(count, "At most this many words"),
    characters: field(count, "At most this many characters"),
    ratio: field(z.number().check(z.positive(), z.lte(1)), "At most this share of the words"),
  })
  .check(
    z.refine(
      // A limit that was `null` keeps its key. With no other, the default length holds.
      (length) => Object.keys(length).length > 0,
      "give at least one of sentences, words, characters and ratio",
    ),
  );

/** As much of an earlier summary, brief or story as tells what its reader has seen. */
export const earlierResultSchema = z.object({
  summary: z.string(),
  sentences: z.array(
    z.object({ text: z.string(), edited: z.optional(z.object({ text: z.string() })) }),
  ),
});

const readSchema = z.union([z.string(), earlierResultSchema, documentSchema]);

/** The one definition of a request, for the library, the CLI, HTTP and OpenAPI. */
export const requestSchema = z.strictObject({
  ...contentFields,
  url: field(shortText, "A page to fetch (Worker and CLI only)"),
  documents: field(z.array(documentSchema).check(z.minLength(1)), "Several documents"),
  title: field(shortText, "The headline of a single document"),
  query: field(shortText, "The topic, in a few words"),
  narrative: field(shortText, "The topic, in a sentence or two"),
  alreadyRead: field(
    z.union([z.array(readSchema), readSchema]),
    "Texts, documents or earlier results that the reader knows: only what is new is returned",
  ),
  length: field(
    lengthSchema,
    "One or more limits, which must all hold. Default: 3 sentences for one document, 100 words for several",
  ),
  edit: field(z.boolean(), "Shorten sentences and complete names where that helps. Default: true"),
  method: field(z.enum(METHOD_NAMES), "How sentences are chosen. Default: auto"),
  lambda: field(z.number().check(z.gte(0), z.lte(1)), "MMR: 1 is all relevance, 0 all diversity"),
  unit: field(z.enum(["sentence", "paragraph"]), "What is extracted. Default: sentence"),
  order: field(z.enum(["source", "rank"]), "Reading order or best first. Default: source"),
  language: field(
    z.string().check(z.regex(/^[a-z]{2,3}([-_][a-z0-9]{1,8})*$/i, "use a code such as en or zh")),
    "A language code such as en or zh. Detected when absent",
  ),
  explain: field(z.boolean(), "Add every sentence, with its score or why it was ruled out"),
});

export type SummaryRequest = z.infer<typeof requestSchema>;
export type DocumentInput = z.infer<typeof documentSchema>;
export type Length = z.infer<typeof lengthSchema>;

/** A request as a caller may write it, with `null` for any field that is absent. */
export type WithNulls<Value> = Value extends unknown[]
  ? WithNulls<Value[number]>[]
  : Value extends object
    ? {
        [Name in keyof Value]:
          | WithNulls<Value[Name]>
          | (undefined extends Value[Name] ? null : never);
      }
    : Value;

/** Of a request, a list in it, and a document in that. */
const DEEPEST_FIELDS = 3;
const REQUEST_FIELDS = new Map<string, z.ZodMiniType>(Object.entries(requestSchema.shape));

const englishMessages = { error: en().localeError };

/** Checks a value against a schema, or throws `invalid-request` with the field at fault. `null` means absent. */
export function validate<Schema extends z.ZodMiniType>(schema: Schema, value: unknown) {
  const outcome = schema.safeParse(withoutNulls(value, DEEPEST_FIELDS), englishMessages);
  if (outcome.success) return outcome.data;
  const issue = innermostIssue(outcome.error.issues[0]);
  const path = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]] : issue.path;
  throw invalidField(path.join(".") || "request", issue.message);
}

/**
 * `validate` for a request. The schema would try all of its fields, and a request gives few, so
 * those are tried alone. The whole schema is needed only to say what is wrong.
 */
export function validateRequest(value: unknown): SummaryRequest {
  if (value?.constructor !== Object) return validate(requestSchema, value);
  const request: Record<string, unknown> = {};
  for (const name in value) {
    const given = withoutNulls(value[name as keyof object], DEEPEST_FIELDS - 1) ?? undefined;
    const outcome = REQUEST_FIELDS.get(name)?.safeParse(given);
    if (!outcome?.success) return validate(requestSchema, value);
    request[name] = outcome.data;
  }
  return request;
}

export function invalidField(field: string, problem: string): GistwireError {
  return new GistwireError("invalid-request", `${field}: ${problem}`, { field });
}

/** What holds no `null` is returned as it is, so that a record's getters still work. */
function withoutNulls(value: unknown, depth: number): unknown {
  if (depth === 0 || typeof value !== "object" || !value || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth - 1));
  let copy: Record<string, unknown> | undefined;
  for (const [name, field] of Object.entries(value)) {
    const cleaned = withoutNulls(field, depth - 1) ?? undefined;
    if (cleaned === field) continue;
    copy ??= { ...value };
    copy[name] = cleaned;
  }
  return copy ?? value;
}

/** A union only says "invalid input"; the branch that got furthest says what is wrong. */
function innermostIssue(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return issue;
  const branches = issue.errors.map(([first]) => innermostIssue(first));
  const progress = ({ path, code }: z.core.$ZodIssue) =>
    path.length + (code === "invalid_type" ? 0 : 0.5);
  const best = branches.reduce((a, b) => (progress(b) > progress(a) ? b : a));
  return { ...best, path: [...issue.path, ...best.path] };
}
