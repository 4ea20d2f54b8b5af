// This folder uses Web APIs only, so that the Worker and the CLI fetch through the same code.

import { decodeText } from "../../core/read/decode.ts";
import { GistwireError } from "../../core/request/errors.ts";
import { LIMITS } from "../../core/request/limits.ts";
import manifest from "../../package.json" with { type: "json" };
import type { HostRule } from "./hosts.ts";
import { readAtMost } from "./read-at-most.ts";
import { statusError } from "./refusal.ts";

/** The name in our User-Agent, and so in a site's robots.txt. */
export const PRODUCT = "gistwire";
/** A Worker queues any more fetches than this, and their time limits would run while they wait. */
export const MOST_CONNECTIONS = 6;

const FETCH_TIMEOUT_SECONDS = 10;
const MAX_REDIRECTS = 5;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

export interface FetchOptions {
  hosts: HostRule;
  /** Of the body, once decompressed. */
  maxBytes?: number;
  /** Ends the message about a body that is too large. */
  sizeAdvice?: string;
  /** For the whole exchange, redirects and body included. */
  timeoutSeconds?: number;
  accept?: string;
  /** How publishers can reach the operator, for the User-Agent. */
  contact?: string;
  /** Asked before each request, redirects included. It refuses by throwing. */
  permit?(url: URL): Promise<void>;
  /** From an earlier answer, to make the request conditional. */
  etag?: string | null;
  lastModified?: string | null;
}

export interface Fetched {
  /** Where the redirects ended. */
  url: string;
  /** The answer to a conditional request was 304, so `bytes` is empty. */
  notModified: boolean;
  bytes: Uint8Array;
  text(): Promise<string>;
  contentType?: string;
  etag?: string;
  lastModified?: string;
}

/** GETs a URL within bounds of host, size and time. Every failure is a `GistwireError`. */
export async function boundedFetch(address: string, options: FetchOptions): Promise<Fetched> {
  const { maxBytes = LIMITS.bodyBytes, timeoutSeconds = FETCH_TIMEOUT_SECONDS } = options;
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutSeconds * 1000);
  try {
    const { url, response } = await followRedirects(address, options, deadline.signal);
    const notModified = response.status === 304 && Boolean(options.etag || options.lastModified);
    if (!response.ok && !notModified) throw statusError(url, response);
    const bytes = await readAtMost(response.body, maxBytes);
    if (!bytes) {
      throw new GistwireError(
        "too-large",
        `${url} is larger than ${maxBytes} bytes${options.sizeAdvice ?? ""}`,
      );
    }
    const header = (name: string) => response.headers.get(name) ?? undefined;
    const validators = { etag: header("etag"), lastModified: header("last-modified") };
    const contentType = header("content-type");
    const text = async () => decodeText(bytes, { contentType });
    return { url: url.href, notModified, bytes, text, contentType, ...validators };
  } catch (cause) {
    if (cause instanceof GistwireError) throw cause;
    throw deadline.signal.aborted
      ? new GistwireError("fetch-timeout", `${address} took more than ${timeoutSeconds} s`)
      : new GistwireError("fetch-failed", `the connection to ${address} failed`, { cause });
  } finally {
    clearTimeout(timer);
    deadline.abort(); // Releases any body that was left unread.
  }
}

async function followRedirects(address: string, options: FetchOptions, signal: AbortSignal) {
  const headers = new Headers({
    accept: options.accept ?? "*/*",
    "user-agent": userAgent(options),
  });
  if (options.etag) headers.set("if-none-match", options.etag);
  if (options.lastModified) headers.set("if-modified-since", options.lastModified);
  let url = checkedUrl(address, options.hosts);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    await options.permit?.(url);
    const response = await fetch(url, { headers, signal, redirect: "manual" });
    const location = response.headers.get("location");
    if (!location || !REDIRECT_STATUSES.includes(response.status)) return { url, response };
    await response.body?.cancel();
    url = checkedUrl(new URL(location, url.href).href, options.hosts);
  }
  throw new GistwireError("fetch-failed", `${address} redirects more than ${MAX_REDIRECTS} times`);
}

function userAgent({ contact }: FetchOptions): string {
  const comment = contact?.trim().replace(/[^ -~]|[()\\]/g, "");
  return `${PRODUCT}/${manifest.version}${comment ? ` (+${comment})` : ""}`;
}

/** Parses a URL and refuses it unless it may be fetched. */
export function checkedUrl(address: string, hosts: HostRule): URL {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const message = "give a whole http or https URL, without a user name or password";
    throw new GistwireError("invalid-request", message);
  }
  if (!hosts.allows(url)) {
    const advice = `the operator can add it to the Worker's ${hosts.setting} variable`;
    throw new GistwireError("host-not-allowed", `${url.host} is not an allowed host; ${advice}`);
  }
  return url;
}
