import manifest from "../../package.json" with { type: "json" };
import type { AppContext } from "../env.ts";

export interface CachePolicy {
  seconds: number;
  /** Whatever the answer depends on besides the path and the query string, such as the model. */
  dependsOn: unknown;
}

/**
 * Answers a GET from the edge cache, or makes the answer and stores it. Either way it has an ETag,
 * and a matching If-None-Match gets 304. Errors are thrown past this, so they are never stored.
 */
export async function cached(
  context: AppContext,
  { seconds, dependsOn }: CachePolicy,
  answer: () => Promise<Response>,
): Promise<Response> {
  const url = new URL(context.req.url);
  url.searchParams.sort();
  url.search = `key=${await hash(JSON.stringify([manifest.version, url.search, dependsOn]))}`;
  let response = await caches.default.match(url.href);
  if (!response) {
    response = await makeCacheable(await answer(), seconds);
    context.executionCtx.waitUntil(caches.default.put(url.href, response.clone()));
  }
  const etag = `${response.headers.get("etag")}`;
  const unchanged = context.req.header("if-none-match")?.includes(etag);
  const { headers } = response;
  return unchanged
    ? new Response(null, { status: 304, headers })
    : new Response(response.body, response);
}

async function makeCacheable(response: Response, seconds: number): Promise<Response> {
  const body = await response.text();
  const headers = new Headers([...response.headers].filter(([name]) => !isPerCaller(name)));
  headers.set("etag", `"${await hash(body)}"`);
  headers.set("cache-control", `public, max-age=${seconds}`);
  return new Response(body, { status: response.status, headers });
}

/** CORS headers are added afresh for each caller. */
function isPerCaller(header: string): boolean {
  return header.startsWith("access-control-") || header === "vary";
}

async function hash(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  const bytes = new Uint8Array(digest, 0, 16);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
