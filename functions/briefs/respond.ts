// What the routes of briefs and digests share.
import type { TypedResponse } from "hono";
import { CONTENT_TYPES } from "../../core/brief/render.ts";
import type { BriefFormat } from "../../core/brief/request.ts";

export function formatted(body: string, format: BriefFormat = "json"): Response {
  const headers = {
    "content-type": CONTENT_TYPES[format],
    // The output escapes what publishers wrote; these are a second line of defence.
    "content-security-policy": "default-src 'none'",
    "x-content-type-options": "nosniff",
  };
  return new Response(body, { headers });
}

/** Tells the typed client what the default format holds. */
export function typed<Result>(response: Response) {
  return response as Response & TypedResponse<Result, 200, "json">;
}
