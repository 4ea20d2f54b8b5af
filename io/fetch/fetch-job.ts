import {
  alreadyReadOf,
  type Input,
  inputsOf,
  prepare,
  readInput,
} from "../../core/read/prepare.ts";
import { adviceOnType } from "../../core/read/refuse-feed.ts";
import { GistwireError } from "../../core/request/errors.ts";
import type { Document } from "../../core/request/job.ts";
import { LIMITS } from "../../core/request/limits.ts";
import type { DocumentInput, SummaryRequest } from "../../core/request/request.ts";
import { boundedFetch, type FetchOptions } from "./bounded-fetch.ts";
import { contentField, mediaType } from "./content-field.ts";

/** Pages in flight at once. Each may be as large as the limit, and all must fit in a Worker's memory. */
const CONCURRENT_PAGES = 4;

/** Whether a document is given by its `url` alone. */
export function needsFetching({ url, text, html, markdown }: DocumentInput): boolean {
  return typeof url === "string" && (text ?? html ?? markdown) === undefined;
}

/** Fetches one page as a document's content, ready for `readDocument`. */
export async function fetchPage(url: string, options: FetchOptions) {
  const accept = "text/html, text/plain;q=0.8, */*;q=0.1";
  const fetched = await boundedFetch(url, { accept, ...options });
  const { bytes, text, contentType = "text/html", notModified, etag, lastModified } = fetched;
  const field = contentField(contentType);
  if (!field) {
    const message = `${url} is ${mediaType(contentType)}; only HTML, Markdown and text can be read`;
    throw new GistwireError("unsupported-content", message + adviceOnType(contentType));
  }
  const content: DocumentInput = { [field]: await text() };
  return { content, byteLength: bytes.length, notModified, etag, lastModified };
}

/**
 * Like `prepare`, but fetches the documents that are given by `url` alone. `maxBytes` bounds each
 * page and all of them together.
 */
export async function fetchJob(request: SummaryRequest, options: FetchOptions) {
  const inputs = [...inputsOf(request), ...alreadyReadOf(request)];
  const remote = inputs.filter(({ document }) => needsFetching(document));
  const { pages, totalBytes } = await readPages(remote, options);
  const byField = new Map(remote.map(({ field }, index) => [field, pages[index]]));
  const job = prepare(request, (input) => byField.get(input.field) ?? readInput(input));
  return { job, totalBytes };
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
    const document = readInput({ ...input, document: { ...input.document, ...content } });
    if (document instanceof GistwireError) throw document;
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
