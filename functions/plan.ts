import { GistwireError } from "../core/request/errors.ts";
import { LIMITS } from "../core/request/limits.ts";

/** What fits the Free plan's 10 ms of CPU, by the figures in docs/speed.md. */
const FREE_TEXT_CHARACTERS = 100_000;
const FREE_MARKUP_CHARACTERS = 400_000;

/** The most that one HTTP request may hold, all the requests of a batch together. */
const PLAN_LIMITS = {
  free: {
    bodyBytes: 1_000_000,
    text: FREE_TEXT_CHARACTERS,
    markup: FREE_MARKUP_CHARACTERS,
    /** The plan allows 50 subrequests, and each redirect is one. */
    urls: 8,
    requests: 20,
    jsonValues: 5000,
    explained: 2000,
  },
  paid: {
    bodyBytes: LIMITS.bodyBytes,
    text: LIMITS.characters,
    markup: LIMITS.bodyBytes,
    urls: 50,
    requests: 500,
    /** Parsed, a value takes many times its bytes, so a body of tiny ones would exhaust memory. */
    jsonValues: 50_000,
    /** So would the explanation of a long text of tiny sentences. */
    explained: 30_000,
  },
};

export type Measure = keyof typeof PLAN_LIMITS.free;

const UNITS: Record<Measure, string> = {
  bodyBytes: "bytes",
  text: "characters of text",
  markup: "characters of HTML and Markdown",
  urls: "URLs to fetch",
  requests: "requests",
  jsonValues: "JSON values",
  explained: "sentences to explain",
};

interface PlanSetting {
  PLAN?: string;
}

export function planOf({ PLAN }: PlanSetting): keyof typeof PLAN_LIMITS {
  return PLAN?.toLowerCase() === "paid" ? "paid" : "free";
}

export function limitsOf(env: PlanSetting): Record<Measure, number> {
  return PLAN_LIMITS[planOf(env)];
}

export function checkLimit(env: PlanSetting, measure: Measure, found: number, field: string): void {
  if (found > limitsOf(env)[measure]) throw overLimit(env, measure, field);
}

export function overLimit(env: PlanSetting, measure: Measure, field: string): GistwireError {
  const problem = `${field}: over the limit of ${limitsOf(env)[measure]} ${UNITS[measure]}`;
  return new GistwireError("too-large", problem + planAdvice(env, measure), { field });
}

/** How to raise a limit, if it can be raised. */
export function planAdvice(env: PlanSetting, measure: Measure): string {
  if (planOf(env) === "paid") return "";
  const raise = `set PLAN to "paid" (npm run deploy -- --plan paid)`;
  return `. That is the Free plan's limit: on Workers Paid, ${raise} to allow ${PLAN_LIMITS.paid[measure]}`;
}
