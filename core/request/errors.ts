/** Every error code, with the HTTP status that the Worker answers it with. Codes never change. */
export const ERROR_STATUS = {
  "invalid-request": 400,
  "invalid-json": 400,
  "invalid-file": 400,
  unauthorized: 401,
  "host-not-allowed": 403,
  "not-found": 404,
  "method-not-allowed": 405,
  "too-large": 413,
  "unsupported-media-type": 415,
  "too-deeply-nested": 422,
  "no-article": 422,
  "model-required": 422,
  "url-unsupported": 422,
  "unsupported-content": 422,
  "invalid-feed": 422,
  "rate-limited": 429,
  "internal-error": 500,
  "fetch-failed": 502,
  "fetch-status": 502,
  "not-configured": 503,
  "storage-unavailable": 503,
  "model-unavailable": 503,
  "model-corrupt": 503,
  "model-too-new": 503,
  "fetch-timeout": 504,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/**
 * The one error that gistwire throws on purpose.
 *
 * @example
 * try {
 *   summarize({ text: "" });
 * } catch (error) {
 *   if (error instanceof GistwireError) console.log(error.code, error.field); // invalid-request text
 * }
 */
export class GistwireError extends Error {
  override readonly name = "GistwireError";
  readonly code: ErrorCode;
  /** The request field at fault, as a path such as `documents.2.date`. */
  readonly field?: string;

  constructor(code: ErrorCode, message: string, options: ErrorOptions & { field?: string } = {}) {
    super(message, options);
    this.code = code;
    this.field = options.field;
  }
}
