import type { Context } from "hono";
import type { FetchOptions } from "../io/fetch/bounded-fetch.ts";
import { type HostRule, listedHosts } from "../io/fetch/hosts.ts";
import { limitsOf, planAdvice } from "./plan.ts";

/** A TOML array, or a string of items separated by white space or by commas. */
type List = string | string[];

/** The Worker's bindings and variables. docs/deployment.md describes each. */
export interface Env {
  /** Which model is active for each language, and the artifacts when no bucket is bound. */
  MODELS?: KVNamespace;
  MODEL_BUCKET?: R2Bucket;
  /** The shipped models, the playground and the embed script. */
  ASSETS?: Fetcher;
  RATE_LIMITER?: RateLimit;
  ARTICLES: D1Database;
  INGEST: Queue;

  API_KEYS?: List;
  /** Set by `npm start` alone. Deployments are never given it, and no request can set it. */
  LOCAL_DEVELOPMENT?: boolean;
  PLAN?: string;
  ALLOWED_HOSTS?: List;
  SITE_HOSTS?: List;
  CORS_ORIGINS?: List;
  FEEDS?: List;
  /** What did not fit in `FEEDS`, numbered from 2. */
  [more: `FEEDS_${number}`]: List | undefined;
  /** No variable: `withListedFeeds` adds the feeds that the OPML lists in `FEEDS` name. */
  listedFeeds?: string[];
  CONTACT?: string;
  ARTICLE_DAYS?: string | number;
  FETCH_TIMEOUT_SECONDS?: string | number;
  MODEL_REFRESH_SECONDS?: string | number;
}

export interface AppEnv {
  Bindings: Env;
  Variables: { requestId: string };
}

export type AppContext = Context<AppEnv>;

export function listOf(list: List = []): string[] {
  return (Array.isArray(list) ? list : list.split(/[\s,]+/)).filter(Boolean);
}

/** The feeds and OPML lists that the operator named. */
export function namedFeeds(env: Env): string[] {
  const lists = [env.FEEDS];
  while (env[`FEEDS_${lists.length + 1}`]) lists.push(env[`FEEDS_${lists.length + 1}`]);
  return lists.flatMap((list) => listOf(list));
}

export function siteHosts(env: Env): HostRule {
  return listedHosts(listOf(env.SITE_HOSTS), "SITE_HOSTS");
}

/** The bounds of a fetch for a caller with a key. The operator's own sites are always allowed. */
export function fetchOptions(env: Env, moreHosts: string[] = []): FetchOptions {
  const hosts = [...listOf(env.ALLOWED_HOSTS), ...listOf(env.SITE_HOSTS), ...moreHosts];
  return {
    hosts: listedHosts(hosts, "ALLOWED_HOSTS"),
    contact: env.CONTACT || listOf(env.SITE_HOSTS)[0],
    maxBytes: limitsOf(env).markup,
    sizeAdvice: planAdvice(env, "markup"),
    timeoutSeconds: Number(env.FETCH_TIMEOUT_SECONDS) || undefined,
  };
}
