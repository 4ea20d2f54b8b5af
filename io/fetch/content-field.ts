const CONTENT_FIELDS = new Map<string, "html" | "markdown" | "text">([
  ["text/html", "html"],
  ["application/xhtml+xml", "html"],
  ["text/markdown", "markdown"],
  ["text/x-markdown", "markdown"],
  ["text/plain", "text"],
]);

/** A Content-Type header without its parameters. */
export function mediaType(contentType: string): string {
  return contentType.split(";")[0].trim().toLowerCase();
}

/** The request field that takes content of this type, if there is one. */
export function contentField(contentType: string) {
  return CONTENT_FIELDS.get(mediaType(contentType));
}
