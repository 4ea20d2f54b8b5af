import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { type AppContext, type AppEnv, listOf, siteHosts } from "../env.ts";

function allowedOrigin(origin: string, { env }: AppContext): string | undefined {
  const origins = listOf(env.CORS_ORIGINS);
  if (origins.includes("*") || origins.some((it) => URL.parse(it)?.origin === origin)) {
    return origin;
  }
  const url = URL.parse(origin);
  return url && siteHosts(env).allows(url) ? origin : undefined;
}

const answerBrowser = cors({
  origin: allowedOrigin,
  allowMethods: ["GET", "POST", "DELETE"],
  allowHeaders: ["authorization", "content-type", "if-none-match"],
  exposeHeaders: ["etag", "retry-after", "x-request-id"],
  maxAge: 86_400,
});

/** Lets pages on the operator's own sites, and on CORS_ORIGINS, read the answers. */
export const allowListedOrigins: MiddlewareHandler<AppEnv> = (context, next) => {
  // A server's POST needs no CORS headers, and is never cached, so it needs no Vary either.
  const fromServer = context.req.method === "POST" && !context.req.header("origin");
  return fromServer ? next() : answerBrowser(context, next);
};
