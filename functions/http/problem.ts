import { ERROR_STATUS, type ErrorCode, GistwireError } from "../../core/request/errors.ts";
import type { AppContext } from "../env.ts";
import type { Problem } from "../openapi/results.ts";

/** A message may quote the request, such as the names of its unknown fields, at any length. */
const LONGEST_DETAIL = 2000;

function codeOf(error: unknown): ErrorCode {
  return error instanceof GistwireError ? error.code : "internal-error";
}

/** An error as callers see it. The message of an unexpected one stays private. */
export function problemOf(error: unknown, context: AppContext): Problem {
  const known = error instanceof GistwireError;
  const code = codeOf(error);
  return {
    type: `${referenceAddress(context)}#${code}`,
    title: code[0].toUpperCase() + code.slice(1).replaceAll("-", " "),
    status: ERROR_STATUS[code],
    code,
    detail: known
      ? error.message.slice(0, LONGEST_DETAIL)
      : "the Worker failed; its log has this request id",
    field: known ? error.field?.slice(0, LONGEST_DETAIL) : undefined,
  };
}

/** The app may be mounted under a path, which is what stands before a route's `/v1/`. */
function referenceAddress({ req }: AppContext): string {
  const { origin, pathname } = new URL(req.url);
  return `${origin}${/^.*(?=\/v1\/)/.exec(pathname) ?? ""}/reference`;
}

export function problemResponse(error: unknown, context: AppContext): Response {
  const problem = problemOf(error, context);
  const body = JSON.stringify({ ...problem, requestId: context.get("requestId") });
  return context.body(body, ERROR_STATUS[problem.code], {
    "content-type": "application/problem+json",
    "cache-control": "no-store",
  });
}

/** An error as logs hold it: without its message, which may quote the request. */
export function describeError(error: unknown) {
  const code = codeOf(error);
  const origin = error instanceof GistwireError ? error.cause : error;
  if (!(origin instanceof Error)) return { code };
  const frames = origin.stack?.replace(origin.message, "").match(/(?<=^ {4}at ).*/gm);
  return { code, error: origin.name, stack: frames?.slice(0, 5) };
}
