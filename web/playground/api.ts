import type { SummaryRequest } from "../../core/request/request.ts";
import type { Summary } from "../../core/request/result.ts";

export interface Timed<Result> {
  result: Result;
  milliseconds: number;
  /** What was timed. */
  measure: "round trip" | "in this browser";
}

export type Api = Awaited<ReturnType<typeof connect>>;
type Access = "open" | "key" | "closed";

/** More than the 10 s that the Worker waits for a page. */
const TIMEOUT_SECONDS = 15;
const HEALTH_TIMEOUT_MS = 3000;
const WRONG_KEY =
  "The Worker does not accept this API key. Correct it, or clear it to go on without.";

/** The Worker that served this page. The key stays in its field, and goes only into a header. */
export async function connect(keyField: HTMLInputElement) {
  let access: Access | undefined;
  const key = () => keyField.value.trim();

  /** Until the Worker has said what it asks of callers, each call asks again, and a key may be given. */
  async function learnAccess() {
    if (access) return;
    const health = call<{ access: Access }>("/health", AbortSignal.timeout(HEALTH_TIMEOUT_MS));
    access = (await health.catch(() => null))?.result.access;
    keyField.hidden = access === "open" || access === "closed";
  }

  await learnAccess();
  return {
    get access() {
      return access;
    },
    keyField,
    async summarize(request: SummaryRequest, signal: AbortSignal): Promise<Timed<Summary>> {
      await learnAccess();
      if (access !== "open" && !key()) {
        const { summarizeHere } = await import("./in-browser.ts");
        return summarizeHere(request, signal);
      }
      if (/[^!-~]/.test(key())) throw new Error(WRONG_KEY);
      const authorization = key() && { authorization: `Bearer ${key()}` };
      const headers = { "content-type": "application/json", ...authorization };
      const body = JSON.stringify(request);
      return call("/v1/summarize", signal, { method: "POST", headers, body });
    },
    /** Calls a keyless route. */
    get: <Result>(path: string, signal: AbortSignal) =>
      call<Result>(path, signal, { cache: "no-cache" }),
  };
}

async function call<Result>(
  path: string,
  cancel: AbortSignal,
  init?: RequestInit,
): Promise<Timed<Result>> {
  const started = performance.now();
  const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const signal = AbortSignal.any([cancel, timeout]);
  const response = await fetch(path, { ...init, signal }).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (timeout.aborted) throw new Error(`The Worker gave no answer in ${TIMEOUT_SECONDS} seconds.`);
  if (!response) throw new Error("The Worker cannot be reached.");
  if (response.status === 401) throw new Error(WRONG_KEY);
  if (!response.ok || !body) {
    throw new Error(body?.detail ?? `The Worker failed (${response.status}).`);
  }
  return { result: body, milliseconds: performance.now() - started, measure: "round trip" };
}
