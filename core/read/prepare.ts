import { type ErrorCode, GistwireError } from "../request/errors.ts";
import { countCharacters, type Document, type Job, SOURCES, tooLarge } from "../request/job.ts";
import { LIMITS } from "../request/limits.ts";
import {
  type DocumentInput,
  invalidField,
  type MethodName,
  type SummaryRequest,
  validateRequest,
} from "../request/request.ts";
import type { DocumentFailure } from "../request/result.ts";
import { detectLanguage } from "../text/detect-language.ts";
import { codeOfTag } from "../text/language.ts";
import { tidy } from "../text/tidy.ts";
import { readDocument } from "./document.ts";
import { refuseFeed } from "./refuse-feed.ts";

interface ShownSentence {
  text: string;
  edited?: { text: string };
}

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
  const request = validateRequest(value);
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
  return [alreadyRead].flat().map((entry, index) => {
    const field = `alreadyRead.${index}.`;
    if (typeof entry === "string") return { field, document: { text: entry } };
    if (!("sentences" in entry)) return { field, document: entry };
    return { field, document: { text: wholeSentences(entry) } };
  });
}

/** Of an earlier result. They are whole, since one that was read in a shortened form would come again. */
export function wholeSentences({ sentences }: { sentences: ShownSentence[] }): string {
  return sentences.flatMap((sentence) => [...labelsOf(sentence), sentence.text]).join("\n\n");
}

/** What editing set before an item of a list: "Closed:". */
function labelsOf({ text, edited }: ShownSentence): string[] {
  const parts = edited?.text.split(/(?<=[:：]) ?/).slice(0, -1) ?? [];
  return parts.filter((part) => !tidy(text).includes(part));
}

/** Reads one input. A failure that need not fail the other documents is returned, not thrown. */
export function readInput({ document, field }: Input): Document | GistwireError {
  if (document.text) refuseFeed(document.text, `${field}text`);
  if (document.html) refuseFeed(document.html, `${field}html`);
  try {
    return readDocument(document, field);
  } catch (error) {
    if (error instanceof GistwireError && error.code === "no-article") return error;
    throw error;
  }
}

/** Reads a checked request's documents and settles its language, so that a model can be chosen. */
export function prepare(request: SummaryRequest, read = readInput): Job {
  const field = sourceField(request);
  const { documents, errors } = readAll(inputsOf(request), read, field);
  const alreadyRead = alreadyReadOf(request).map((input) => {
    const document = read(input);
    // Going on without it would let old news pass for new.
    if (document instanceof GistwireError) throw document;
    return document;
  });
  const characters = countCharacters(documents) + countCharacters(alreadyRead);
  if (characters > LIMITS.characters) {
    throw tooLarge(field, characters, LIMITS.characters, "characters of text");
  }
  const { text, html, markdown, url, title, ...options } = request;
  const language = codeOfTag(request.language) ?? detectLanguage(documents);
  return { ...options, documents, alreadyRead, language, ...(errors.length > 0 && { errors }) };
}

/** A document that fails, or is blank, is reported beside the others, unless no other is left. */
function readAll(inputs: Input[], read: typeof readInput, source: string) {
  const outcomes = inputs.map((input) => read(input));
  const errors: DocumentFailure[] = [];
  const documents = outcomes.map((outcome, document) => {
    const { field, document: given } = inputs[document];
    const report = (code: ErrorCode, detail: string) =>
      errors.push({ document, url: given.url ?? null, code, detail });
    if (outcome instanceof GistwireError) {
      report(outcome.code, outcome.message);
      return readDocument({ ...given, html: undefined, markdown: undefined, text: "" }, field);
    }
    if (!/\S/.test(outcome.text)) report("no-article", `${field}text: there is no text`);
    return outcome;
  });
  if (errors.length < inputs.length) return { documents, errors };
  const failure = outcomes.find((outcome) => outcome instanceof GistwireError);
  throw failure ?? invalidField(source, "there is no text to summarize");
}

/** The field that holds a checked request's documents. */
export function sourceField(request: SummaryRequest): string {
  return SOURCES.find((source) => request[source] !== undefined) ?? "text";
}
