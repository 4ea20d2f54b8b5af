import { readDocument } from "../core/read/document.ts";
import { wholeSentences } from "../core/read/prepare.ts";
import { refuseFeed } from "../core/read/refuse-feed.ts";
import { GistwireError } from "../core/request/errors.ts";
import type { Document } from "../core/request/job.ts";
import { type DocumentInput, documentSchema, requestSchema } from "../core/request/request.ts";
import type { Summary } from "../core/request/result.ts";
import {
  fileError,
  isFolder,
  listFiles,
  parseJson,
  type ReadOptions,
  readNumberedJsonLines,
  readText,
} from "./files.ts";

const EXTENSIONS = {
  text: /\.(txt|text)(\.gz)?$/i,
  markdown: /\.(md|markdown)(\.gz)?$/i,
  html: /\.(html?|xhtml)(\.gz)?$/i,
  json: /\.json(\.gz)?$/i,
  jsonl: /\.(jsonl|ndjson)(\.gz)?$/i,
};
export type Format = keyof typeof EXTENSIONS;
export const FORMATS = Object.keys(EXTENSIONS) as Format[];

/** How each format begins, for standard input and for files whose name does not tell. */
const OPENINGS: [Format, RegExp][] = [
  ["html", /^\s*<(!|\?xml|[a-z][a-z1-6]*[\s>])/i],
  ["json", /^\s*(\[\s*)?\{\s*"/],
  ["markdown", /^(---\r?\n|\+\+\+\r?\n|# )/],
];

export interface InputOptions extends ReadOptions {
  /** Overrides the format that a file's name implies. */
  format?: Format;
}

/** A document as it stands in a file, with the file and line that an error should name. */
export interface FileInput {
  place: string;
  input: DocumentInput;
  /** When a JSON file is a whole request, its fields other than the documents. */
  options?: Record<string, unknown>;
}

/**
 * Streams the plain text of every document in a file or folder, as for a corpus: dates are passed
 * on unread, and pages with no article are left out.
 */
export async function* readDocuments(
  path: string,
  options: InputOptions = {},
): AsyncGenerator<Document> {
  for await (const { place, input } of readInputs(path, options)) {
    try {
      const document = readDocument({ ...input, date: null });
      yield { ...document, date: input.date ?? document.date };
    } catch (error) {
      if (!isNoArticle(error)) throw fileError(place, error);
    }
  }
}

function isNoArticle(error: unknown): boolean {
  return error instanceof GistwireError && error.code === "no-article";
}

/** Streams the documents of a file, or of the files of known formats below a folder. */
export async function* readInputs(
  path: string,
  options: InputOptions = {},
): AsyncGenerator<FileInput> {
  if (!(await isFolder(path))) return yield* readFileInputs(path, options);
  const files = await documentFiles(path);
  if (files.length === 0) {
    throw fileError(path, new Error("holds no .txt, .md, .html or .jsonl file"));
  }
  for (const file of files) yield* readFileInputs(file, options);
}

/** JSON beside articles is nearly always something else, so it is read only when named. */
export async function documentFiles(folder: string): Promise<string[]> {
  return (await listFiles(folder)).filter((file) => (formatOf(file) ?? "json") !== "json");
}

export function formatOf(path: string): Format | undefined {
  return FORMATS.find((format) => EXTENSIONS[format].test(path));
}

async function* readFileInputs(path: string, options: InputOptions): AsyncGenerator<FileInput> {
  const named = options.format ?? formatOf(path);
  if (named === "jsonl") {
    for await (const { line, value } of readNumberedJsonLines(path, options)) {
      yield* recordInputs(value, `${path}, line ${line}`);
    }
    return;
  }
  const content = await readText(path, options.encoding);
  const format = named ?? OPENINGS.find(([, opening]) => opening.test(content))?.[0] ?? "text";
  if (format === "json") return yield* jsonInputs(content, path);
  yield { place: path, input: { id: path === "-" ? null : path, [format]: content } };
}

function jsonInputs(content: string, path: string): FileInput[] {
  refuseFeed(content, path === "-" ? "standard input" : path);
  // JSON Lines often come as `.json` or through a pipe. Within one value, `}` never precedes `{`.
  const values = content.split(/(?<=\})\s*\n(?=\{)/).map((text) => parseJson(text, path));
  const inputs = recordInputs(values, path);
  if (values.length > 1 || isResult(values[0])) return inputs;
  const options = Object.entries(values[0] ?? {}).filter(
    ([name]) =>
      name in requestSchema.shape && !(name in documentSchema.shape) && name !== "documents",
  );
  return inputs.map((input) => ({ ...input, options: Object.fromEntries(options) }));
}

function isResult(value: unknown): value is Pick<Summary, "sentences"> {
  return value instanceof Object && "status" in value && Array.isArray(Object(value).sentences);
}

/** A JSON value is a document, a list of them, a request with `documents`, or an earlier result. */
function recordInputs(value: unknown, place: string): FileInput[] {
  if (Array.isArray(value)) return value.flatMap((entry) => recordInputs(entry, place));
  if (typeof value === "string") return [{ place, input: { text: value } }];
  const record = (value ?? {}) as Record<string, unknown>;
  if (isResult(value)) return recordInputs(wholeSentences(value), place);
  if (record.documents) return recordInputs(record.documents, place);
  const content = ["text", "html", "markdown"].find((name) => typeof record[name] === "string");
  if (!content && typeof record.url !== "string") {
    const found = JSON.stringify(value, (key, entry) => (key && entry ? typeof entry : entry));
    throw fileError(
      place,
      new Error(`expected a string in "text", "html" or "markdown", but found ${found}`),
    );
  }
  const [title, date, url] = [record.title, record.date, record.url].map(optionalText);
  const id = typeof record.id === "number" ? record.id : optionalText(record.id);
  const input = { id, title, date, url, ...(content && { [content]: record[content] }) };
  return [{ place, input }];
}

function optionalText(value: unknown): string | null {
  return typeof value === "number" || (typeof value === "string" && value) ? String(value) : null;
}
