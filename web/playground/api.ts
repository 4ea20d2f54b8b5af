import type { Brief } from "../../core/brief/result.ts";
import type { SummaryRequest } from "../../core/request/request.ts";
import type { Summary } from "../../core/request/result.ts";

export interface Timed<Result> {
  result: Result;
  milliseconds: number;
  /** What was timed. */
  measure: "round trip" | "in this browser";
}

export type Api = Awaited<ReturnType<typeof connect>>;

/** The Worker that served this page. The key stays in its field, and goes only into a header. */
export async function connect(keyField: HTMLInputElement) {
  // If this fails, so does the first real call, which has a place to say so.
  const health = await call<{ access: "open" | "key" | "closed" }>("/health").catch(() => null);
  const access = health?.result.access ?? "open";
  keyField.hidden = access !== "key";
  const key = () => keyField.value.trim();

  return {
    access,
    keyField,
    async summarize(request: SummaryRequest, signal: AbortSignal): Promise<Timed<Summary>> {
      if (access !== "open" && !key()) {
        const { summarizeHere } = await import("./in-browser.ts");
        return summarizeHere(request, signal);
      }
      if (/[^!-~]/.test(key())) throw new Error(WRONG_KEY);
      const authorization = key() && { authorization: `Bearer ${key()}` };
      const headers = { "content-type": "application/json", ...authorization };
      return call("/v1/summarize", {
        method: "POST",
        headers,
        body: JSON.stringify(request),
        signal,
      });
    },
    brief: (path: string, signal: AbortSignal) => call<Brief>(path, { cache: "no-cache", signal }),
  };
}

const WRONG_KEY =
  "The Worker does not accept this API key. Correct it, or clear it to go on without.";

async function call<Result>(path: string, init?: RequestInit): Promise<Timed<Result>> {
  const started = performance.now();
  const response = await fetch(path, init).catch((cause) => {
    throw new Error("The Worker cannot be reached.", { cause });
  });
  const body = await response.json().catch(() => null);
  if (response.status === 401) throw new Error(WRONG_KEY);
  if (!response.ok || !body) {
    throw new Error(body?.detail ?? `The Worker failed (${response.status}).`);
  }
  return { result: body, milliseconds: performance.now() - started, measure: "round trip" };
}
