import { digest } from "../../core/model/content-hash.ts";
import manifest from "../../package.json" with { type: "json" };
import type { AppContext } from "../env.ts";

interface CachePolicy {
  seconds: number;
  /** Whatever the stored thing depends on, such as the model. */
  dependsOn: unknown;
}

/** Answers a GET from the edge cache, whose key also holds the path and every query parameter. */
export async function cached(
  context: AppContext,
  { seconds, dependsOn }: CachePolicy,
  answer: () => Promise<Response>,
): Promise<Response> {
  const { pathname, searchParams } = new URL(context.req.url);
  searchParams.sort();
  const key = [pathname, `${searchParams}`, dependsOn];
  const make = async () => withEtag(await answer(), seconds);
  const response = conditional(context, await throughCache(context, key, make));
  // On a custom domain, a hit comes back with the zone's Browser Cache TTL in the place of ours.
  response.headers.set("cache-control", cacheControl(seconds));
  return response;
}

/**
 * Keeps a JSON value in the edge cache, where no request can reach it directly. One that sends
 * `Cache-Control: no-cache`, as a reload does, has it computed and kept anew.
 */
export async function remembered<Value>(
  context: AppContext,
  { seconds, dependsOn }: CachePolicy,
  compute: () => Promise<Value>,
): Promise<Value> {
  const headers = { "cache-control": `max-age=${seconds}` };
  const make = async () => Response.json(await compute(), { headers });
  const { req } = context;
  // `fetch` also adds no-cache to any request with an ETag, which asks only to revalidate.
  const anew = req.header("cache-control")?.includes("no-cache") && !req.header("if-none-match");
  return (await throughCache(context, { dependsOn }, make, anew)).json();
}

/** Errors are thrown past this, so they are never stored. */
async function throughCache(
  context: AppContext,
  key: unknown,
  make: () => Promise<Response>,
  anew = false,
) {
  const url = new URL(`/${await hash(JSON.stringify([manifest.version, key]))}`, context.req.url);
  const cache = await caches.open("gistwire");
  const stored = !anew && (await cache.match(url.href));
  if (stored) return stored;
  const response = await make();
  context.executionCtx.waitUntil(cache.put(url.href, response.clone()));
  return response;
}

/** Makes a response one that any cache may keep and revalidate. */
export async function withEtag(response: Response, seconds: number): Promise<Response> {
  const body = await response.text();
  const headers = new Headers([...response.headers].filter(([name]) => !isPerCaller(name)));
  headers.set("etag", `"${await hash(body)}"`);
  headers.set("cache-control", cacheControl(seconds));
  return new Response(body, { status: response.status, headers });
}

const cacheControl = (seconds: number) => `public, max-age=${seconds}`;

/** The response, or 304 when the caller has it already. */
export function conditional({ req }: AppContext, { body, status, headers }: Response): Response {
  const unchanged = req.header("if-none-match")?.includes(`${headers.get("etag")}`);
  return new Response(unchanged ? null : body, { status: unchanged ? 304 : status, headers });
}

/** CORS headers are added afresh for each caller. */
function isPerCaller(header: string): boolean {
  return header.startsWith("access-control-") || header === "vary";
}

function hash(text: string): Promise<string> {
  return digest(new TextEncoder().encode(text) as Uint8Array<ArrayBuffer>, 16);
}
