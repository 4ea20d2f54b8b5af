import { alreadyReadOf, inputsOf, prepare, sourceField } from "../core/read/prepare.ts";
import { countCharacters, type Job } from "../core/request/job.ts";
import type { SummaryRequest } from "../core/request/request.ts";
import type { Summary } from "../core/request/result.ts";
import { summarizeJob } from "../core/summarize.ts";
import { splitSentences } from "../core/text/sentences.ts";
import type { FetchOptions } from "../io/fetch/bounded-fetch.ts";
import { fetchJob, needsFetching } from "../io/fetch/fetch-job.ts";
import { type AppContext, type Env, fetchOptions } from "./env.ts";
import { activeModel } from "./models/store.ts";
import { checkLimit } from "./plan.ts";

/** How much of the plan's limits an HTTP request has used. The requests of a batch share one. */
export function noUsage() {
  return { text: 0, markup: 0, urls: 0, explained: 0 };
}

type Usage = ReturnType<typeof noUsage>;

/** Fetches, reads and summarizes a checked request with the active model of its language. */
export async function answer(
  context: AppContext,
  request: SummaryRequest,
  usage = noUsage(),
): Promise<Summary> {
  const job = await readWithinPlan(context.env, request, usage);
  return summarizeJob(job, await activeModel(context, job.language));
}

/** Each limit is checked before the work that it bounds. */
export async function readWithinPlan(
  env: Env,
  request: SummaryRequest,
  usage: Usage,
  options?: FetchOptions,
): Promise<Job> {
  const field = sourceField(request);
  const spend = (measure: keyof Usage, amount: number) => {
    checkLimit(env, measure, usage[measure] + amount, field);
    usage[measure] += amount;
  };
  const given = measureRequest(request);
  checkLimit(env, "text", usage.text + given.text, field);
  spend("urls", given.urls);
  spend("markup", given.markup);
  const fetched =
    given.urls > 0 ? await fetchJob(request, options ?? fetchOptions(env)) : undefined;
  spend("markup", fetched?.totalBytes ?? 0);
  const job = fetched?.job ?? prepare(request);
  spend("text", countCharacters(job.documents) + countCharacters(job.alreadyRead));
  if (job.explain) spend("explained", countSentences(job));
  return job;
}

function measureRequest(request: SummaryRequest): Usage {
  const size = noUsage();
  for (const { document } of [...inputsOf(request), ...alreadyReadOf(request)]) {
    size.text += document.text?.length ?? 0;
    size.markup += (document.html?.length ?? 0) + (document.markdown?.length ?? 0);
    if (needsFetching(document)) size.urls++;
  }
  return size;
}

function countSentences({ documents, language }: Job): number {
  return documents.reduce((sum, { text }) => sum + splitSentences(text, language).length, 0);
}
