import { type Document, readDocument } from "../../core/read/document.ts";
import { alreadyReadOf, type Input, inputsOf, type Job, prepare } from "../../core/read/job.ts";
import { type ErrorCode, GistwireError } from "../../core/request/errors.ts";
import { LIMITS } from "../../core/request/limits.ts";
import type { DocumentInput, SummaryRequest } from "../../core/request/request.ts";
import { boundedFetch, type FetchOptions } from "./bounded-fetch.ts";
import { contentField, mediaType } from "./content-field.ts";

/** Pages in flight at once. Each may be as large as the limit, and all must fit in a Worker's memory. */
const CONCURRENT_PAGES = 4;

/** A URL that could not be read, reported beside the summary of the others. */
export interface UrlFailure {
  /** Its place in the result's `documents`. */
  document: number;
  url: string;
  code: ErrorCode;
  detail: string;
}

/** Whether a document is given by its `url` alone. */
export function needsFetching({ url, text, html, markdown }: DocumentInput): boolean {
  return typeof url === "string" && (text ?? html ?? markdown) === undefined;
}

/** Fetches one page as a document's content, ready for `readDocument`. */
export async function fetchPage(url: string, options: FetchOptions) {
  const accept = "text/html, text/markdown;q=0.9, text/plain;q=0.8, */*;q=0.1";
  const {
    bytes,
    text,
    contentType = "text/html",
  } = await boundedFetch(url, { accept, ...options });
  const field = contentField(contentType);
  if (!field) {
    const message = `${url} is ${mediaType(contentType)}; only HTML, Markdown and text can be read`;
    throw new GistwireError("unsupported-content", message);
  }
  const content: DocumentInput = { [field]: await text() };
  return { content, byteLength: bytes.length };
}

/**
 * Like `prepare`, but fetches the documents that are given by `url` alone. One that fails stays in
 * its place, empty, unless no document is left. A failure in `alreadyRead` fails the request, as
 * old news would otherwise pass for new. `maxBytes` bounds each page and all of them together.
 */
export async function fetchJob(
  request: SummaryRequest,
  options: FetchOptions,
): Promise<{ job: Job; errors: UrlFailure[]; totalBytes: number }> {
  const inputs = inputsOf(request);
  const remote = [...inputs, ...alreadyReadOf(request)].filter((it) => needsFetching(it.document));
  const { pages, totalBytes } = await readPages(remote, options);
  const errors: UrlFailure[] = [];
  const documents = new Map<string, Document>();
  for (const [index, page] of pages.entries()) {
    const { field, document } = remote[index];
    if (page instanceof GistwireError) {
      const place = inputs.indexOf(remote[index]);
      if (place < 0) throw page;
      errors.push({
        document: place,
        url: `${document.url}`,
        code: page.code,
        detail: page.message,
      });
      if (errors.length === inputs.length) throw pages[0];
      documents.set(field, readDocument({ ...document, text: "" }, field));
    } else documents.set(field, page);
  }
  const read = ({ document, field }: Input) =>
    documents.get(field) ?? readDocument(document, field);
  return { job: prepare(request, read), errors, totalBytes };
}

async function readPages(inputs: Input[], options: FetchOptions) {
  const { maxBytes = LIMITS.bodyBytes, sizeAdvice = "" } = options;
  const pages: (Document | GistwireError)[] = [];
  let totalBytes = 0;
  for (let first = 0; first < inputs.length; first += CONCURRENT_PAGES) {
    const wave = inputs.slice(first, first + CONCURRENT_PAGES);
    const fetches = wave.map(({ document }) => fetchPage(`${document.url}`, options));
    for (const [index, outcome] of (await Promise.allSettled(fetches)).entries()) {
      if (outcome.status === "rejected") {
        pages.push(blameUrl(outcome.reason, wave[index]));
        continue;
      }
      totalBytes += outcome.value.byteLength;
      if (totalBytes > maxBytes) {
        const message = `documents: together the pages are larger than ${maxBytes} bytes`;
        throw new GistwireError("too-large", message + sizeAdvice, { field: "documents" });
      }
      pages.push(readPage(wave[index], outcome.value.content));
    }
  }
  return { pages, totalBytes };
}

function readPage(input: Input, content: DocumentInput): Document | GistwireError {
  try {
    const document = readDocument({ ...input.document, ...content }, input.field);
    if (!/\S/.test(document.text)) throw new GistwireError("no-article", "the page is empty");
    return { ...document, extracted: true };
  } catch (error) {
    return blameUrl(error, input);
  }
}

/** The caller sent a URL, so that is the field to name, whatever went wrong with the page. */
function blameUrl(error: unknown, input: Input): GistwireError {
  if (!(error instanceof GistwireError)) throw error;
  if (error.code === "invalid-request" && error.field) throw error; // Such as the document's date.
  const field = `${input.field}url`;
  const problem = error.message.replace(`${error.field}: `, "");
  return new GistwireError(error.code, `${field}: ${problem}`, { field, cause: error.cause });
}
