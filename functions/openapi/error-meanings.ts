import type { ErrorCode } from "../../core/request/errors.ts";

/** What each code means to a caller. A problem's `type` links to its entry in the reference. */
export const ERROR_MEANINGS: Record<ErrorCode, string> = {
  "invalid-request": "A field is missing, unknown or has a wrong value. The problem names it.",
  "invalid-json": "The body is not JSON in UTF-8.",
  "invalid-file": "A file could not be read. Only the command line and Node give this.",
  unauthorized: "The route needs a key, and none or a wrong one was sent.",
  "host-not-allowed":
    "The URL's host, or one it redirects to, is not among those the Worker lists.",
  "not-found": "There is no such route or thing.",
  "method-not-allowed": "The route takes another method, which the Allow header names.",
  "too-large": "The request is over a limit. The problem names it, and /health lists them.",
  "unsupported-media-type":
    "The body's Content-Type or Content-Encoding is not one the route takes.",
  "too-deeply-nested": "The HTML has too many elements open at once.",
  "no-article": "The page holds no article, only such things as links, labels or a notice.",
  "model-required": "The method needs a model, and there is none for the text's language.",
  "url-unsupported": "The library was given a URL to fetch. Only the Worker and the CLI fetch.",
  "unsupported-content": "The document is not an article but, for example, a PDF or a feed.",
  "invalid-feed": "The feed is not readable RSS, RDF, Atom or JSON Feed.",
  "rate-limited": "There were too many requests without a key. Retry-After says how long to wait.",
  "internal-error": "The Worker has a fault. Its log has the request's id.",
  "fetch-failed": "The page or feed could not be reached.",
  "fetch-status": "The page or feed answered with an error.",
  "not-configured": "The Worker lacks a setting that the route needs. The problem names it.",
  "storage-unavailable": "The Worker's storage did not answer. Try again.",
  "model-unavailable": "The active model is missing from storage.",
  "model-corrupt": "The model's bytes are damaged. Publish it again.",
  "model-too-new": "The model was built by a later version of gistwire.",
  "fetch-timeout": "The page or feed took too long to answer.",
};
