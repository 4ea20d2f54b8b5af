// For visitors without a key: the same library and shipped models, run here. Loaded only then.

import { decodeModel } from "../../core/model/artifact.ts";
import type { Model } from "../../core/model/model.ts";
import { alreadyReadOf, inputsOf, parseRequest, prepare } from "../../core/read/prepare.ts";
import type { SummaryRequest } from "../../core/request/request.ts";
import type { Summary } from "../../core/request/result.ts";
import { summarizeJob } from "../../core/summarize.ts";
import { shippedPath } from "../../io/models/layout.ts";
import { loadMarkupFor } from "../library/markup-on-demand.ts";
import { withParts } from "../library/on-demand.ts";
import type { Timed } from "./api.ts";

const models = new Map<string, Promise<Model | undefined>>();

export async function summarizeHere(
  request: SummaryRequest,
  signal: AbortSignal,
): Promise<Timed<Summary>> {
  const documents = [...inputsOf(request), ...alreadyReadOf(request)].map((it) => it.document);
  if (documents.some(({ url }) => url)) {
    throw new Error(
      "Fetching a page needs an API key. Enter one, or paste the page’s text or HTML.",
    );
  }
  await loadMarkupFor(request);
  return withParts(() => summarizeTimed(request, signal));
}

async function summarizeTimed(
  request: SummaryRequest,
  signal: AbortSignal,
): Promise<Timed<Summary>> {
  const started = performance.now();
  const job = prepare(parseRequest(request));
  const paused = performance.now();
  if (!models.has(job.language)) models.set(job.language, download(job.language));
  const model = await models.get(job.language);
  signal.throwIfAborted();
  const resumed = performance.now();
  const result = summarizeJob(job, model);
  const milliseconds = paused - started + (performance.now() - resumed);
  return { result, milliseconds, measure: "in this browser" };
}

/** Most languages have no model, and are summarized without one. */
async function download(language: string): Promise<Model | undefined> {
  try {
    const response = await fetch(shippedPath(language));
    if (response.status === 404) return undefined;
    return decodeModel(new Uint8Array(await response.arrayBuffer()));
  } catch (cause) {
    models.delete(language);
    throw new Error("The model could not be downloaded.", { cause });
  }
}
