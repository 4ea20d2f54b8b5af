import { GistwireError } from "../request/errors.ts";
import { LIMITS } from "../request/limits.ts";
import {
  type DocumentInput,
  invalidField,
  type MethodName,
  requestSchema,
  type SummaryRequest,
  validate,
} from "../request/request.ts";
import { detectLanguage } from "../text/detect-language.ts";
import { codeOfTag } from "../text/language.ts";
import { type Document, readDocument } from "./document.ts";

const SOURCES = ["text", "html", "markdown", "url", "documents"] as const;
type Options = Omit<SummaryRequest, (typeof SOURCES)[number] | "title" | "alreadyRead">;

/** `auto` with a `lambda` means `svm-mmr`. */
const TAKES_LAMBDA: Record<MethodName, boolean> = {
  auto: true,
  coverage: false,
  "svm-mmr": true,
  mmr: true,
  "gvsm-mmr": true,
  "lsa-kmeans": false,
  lead: false,
};

/** A request that was checked and read: plain documents, in a known language. */
export interface Job extends Options {
  documents: Document[];
  alreadyRead: Document[];
  language: string;
}

/** A document as it was given, with the path that an error about it should name. */
export interface Input {
  field: string;
  document: DocumentInput;
}

/** Checks a request's shape and its number of documents, without reading any of them. */
export function parseRequest(value: unknown): SummaryRequest {
  // Counted first, because checking a million entries takes seconds.
  const lists = [Object(value).documents ?? [value], Object(value).alreadyRead ?? []];
  const count = lists.reduce((sum, list) => sum + (Array.isArray(list) ? list.length : 1), 0);
  if (count > LIMITS.documents) throw tooLarge("documents", count, LIMITS.documents, "documents");
  const request = validate(requestSchema, value);
  const given = SOURCES.filter((source) => request[source] !== undefined);
  if (given.length !== 1) {
    throw invalidField(given[1] ?? "text", `give exactly one of ${SOURCES.join(", ")}`);
  }
  if (request.documents && request.title !== undefined) {
    throw invalidField("title", "belongs to a single text; give each of the documents its own");
  }
  if (request.lambda !== undefined && !TAKES_LAMBDA[request.method ?? "auto"]) {
    const advice = "leave it out, or choose svm-mmr, mmr or gvsm-mmr";
    throw invalidField("lambda", `the method ${request.method} has none; ${advice}`);
  }
  return request;
}

/** The documents to summarize, whichever field holds them. */
export function inputsOf({ documents, text, html, markdown, url, title }: SummaryRequest): Input[] {
  if (!documents) return [{ field: "", document: { text, html, markdown, url, title } }];
  return documents.map((document, index) => ({ field: `documents.${index}.`, document }));
}

export function alreadyReadOf({ alreadyRead = [] }: SummaryRequest): Input[] {
  return [alreadyRead].flat().map((entry, index) => ({
    field: `alreadyRead.${index}.`,
    document: typeof entry === "string" ? { text: entry } : entry,
  }));
}

/** Reads a checked request's documents and settles its language, so that a model can be chosen. */
export function prepare(
  request: SummaryRequest,
  read = ({ document, field }: Input) => readDocument(document, field),
): Job {
  const documents = inputsOf(request).map(read);
  const alreadyRead = alreadyReadOf(request).map(read);
  const field = SOURCES.find((source) => request[source] !== undefined) ?? "text";
  const characters = countCharacters(documents) + countCharacters(alreadyRead);
  if (characters > LIMITS.characters) {
    throw tooLarge(field, characters, LIMITS.characters, "characters of text");
  }
  if (!documents.some(({ text }) => /\S/.test(text))) {
    throw invalidField(field, "there is no text to summarize");
  }
  const { text, html, markdown, url, title, ...options } = request;
  const language = codeOfTag(request.language) ?? detectLanguage(documents);
  return { ...options, documents, alreadyRead, language };
}

export function countCharacters(documents: Document[]): number {
  return documents.reduce((sum, { text }) => sum + text.length, 0);
}

export function tooLarge(field: string, found: number, limit: number, what: string): GistwireError {
  const message = `${field}: the request holds ${found} ${what}; the limit is ${limit}`;
  return new GistwireError("too-large", message, { field });
}
