import type { Hono } from "hono";
import { type ClientRequestOptions, hc } from "hono/client";
import type { BlankEnv, ExtractSchema } from "hono/types";
import type { app } from "./app.ts";

export type { Summary as Answer } from "../core/request/result.ts";
export type { Problem } from "./openapi/results.ts";

/** The routes without the Worker's bindings, whose types a caller does not have. */
type Api = Hono<BlankEnv, ExtractSchema<typeof app>>;

/**
 * Hono's typed client for a gistwire Worker.
 *
 * @example
 * const client = createClient("https://gistwire.example.workers.dev", { apiKey });
 * const response = await client.v1.summarize.$post({ json: { text } });
 * if (response.ok) console.log((await response.json()).summary);
 */
export function createClient(
  baseUrl: string,
  { apiKey, fetch }: { apiKey?: string; fetch?: ClientRequestOptions["fetch"] } = {},
): ReturnType<typeof hc<Api>> {
  return hc<Api>(baseUrl, { fetch, headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {} });
}
