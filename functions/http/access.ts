import type { MiddlewareHandler } from "hono";
import { GistwireError } from "../../core/request/errors.ts";
import { type AppContext, type AppEnv, type Env, listOf } from "../env.ts";

/** Middleware that also tells Hono's typed client what the route takes. */
export type Taking<Input extends object> = MiddlewareHandler<AppEnv, string, { in: Input }>;

/** The period of RATE_LIMITER in wrangler.toml. The binding does not tell when it ends. */
const RATE_LIMIT_PERIOD_SECONDS = 60;

const encoder = new TextEncoder();

/** What the keyed routes ask of a caller. */
export function accessOf(env: Env): "key" | "open" | "closed" {
  if (listOf(env.API_KEYS).length > 0) return "key";
  return env.LOCAL_DEVELOPMENT === true ? "open" : "closed";
}

/** Lets through callers with a key, and everyone in local development without keys. */
export const keyed: MiddlewareHandler<AppEnv> = (context, next) => {
  const access = accessOf(context.env);
  if (access === "closed") {
    const advice = "run `npm run deploy`, or `npx wrangler secret put API_KEYS`";
    throw new GistwireError("not-configured", `this Worker has no API key yet; ${advice}`);
  }
  if (access === "key" && !hasKey(context)) {
    context.header("www-authenticate", "Bearer");
    throw new GistwireError("unauthorized", "send a valid key as `Authorization: Bearer KEY`");
  }
  return next();
};

/** Lets anyone through, at a limited rate for each address. A key lifts the limit. */
export const keyless: MiddlewareHandler<AppEnv> = async (context, next) => {
  if (hasKey(context)) return next();
  const { RATE_LIMITER } = context.env;
  if (!RATE_LIMITER) {
    throw new GistwireError("not-configured", "without a key, this route needs RATE_LIMITER bound");
  }
  // Cloudflare sets this header itself, whatever the caller sent.
  const key = context.req.header("cf-connecting-ip") ?? "unknown";
  if ((await RATE_LIMITER.limit({ key })).success) return next();
  context.header("retry-after", `${RATE_LIMIT_PERIOD_SECONDS}`);
  throw new GistwireError("rate-limited", "too many requests without a key; try again in a minute");
};

export function hasKey({ req, env }: AppContext): boolean {
  const token = /^Bearer +(\S+)$/i.exec(req.header("authorization") ?? "")?.[1];
  if (!token) return false;
  const given = encoder.encode(token);
  return listOf(env.API_KEYS).some((key) => equalInConstantTime(given, encoder.encode(key)));
}

function equalInConstantTime(given: Uint8Array, key: Uint8Array): boolean {
  // The comparison throws on unequal lengths, and skipping it would reveal the key's length.
  const sameLength = given.length === key.length;
  return crypto.subtle.timingSafeEqual(given, sameLength ? key : given) && sameLength;
}
