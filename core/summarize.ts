import { explain } from "./explain.ts";
import { listSentences } from "./list-sentences.ts";
import { chooseMethod, METHODS } from "./methods/index.ts";
import type { Model } from "./model/model.ts";
import { parseRequest, prepare } from "./read/prepare.ts";
import type { Document, Job } from "./request/job.ts";
import type { SummaryRequest, WithNulls } from "./request/request.ts";
import type { Summary, SummaryDocument } from "./request/result.ts";
import { shownText } from "./request/shown-text.ts";
import { keywordsOf } from "./score/keywords.ts";
import { withScratch } from "./scratch.ts";
import { compose } from "./select/compose.ts";
import { buildContext, type Context } from "./select/context.ts";
import { polish } from "./select/polish.ts";
import { dropSecondTellings } from "./select/second-tellings.ts";
import { joinSentences, tidy } from "./text/tidy.ts";

/**
 * Chooses the sentences that best sum up one or more documents. The same request and model always
 * give the same result. A model of another language than the text's is not used.
 *
 * @throws {GistwireError} with a stable `code` when the request cannot be served.
 * @example
 * const { summary } = summarize({ text, query: "bridge toll", length: { words: 60 } }, model);
 */
export function summarize(request: WithNulls<SummaryRequest>, model?: Model): Summary {
  return summarizeJob(prepare(parseRequest(request)), model);
}

/** The second half of `summarize`, for callers that choose the model by the job's language. */
export function summarizeJob(job: Job, model?: Model): Summary {
  return withScratch(() => {
    const context = buildContext(job, model?.language === job.language ? model : undefined);
    const method = chooseMethod(job);
    const ranking = METHODS[method](context);
    const draft = compose(context, ranking);
    if (job.terse) dropSecondTellings(context.evidence, draft);
    polish(context, draft);
    const sentences = listSentences(draft, ranking.scores, job.order);
    const texts = sentences.map(shownText);
    const result: Summary = {
      status: sentences.length > 0 ? "ok" : whyEmpty(context),
      summary: job.unit === "paragraph" ? texts.map(tidy).join("\n\n") : joinSentences(texts),
      sentences,
      documents: job.documents.map(describeDocument),
      keywords: sentences.length > 0 ? keywordsOf(context.evidence) : [],
      language: job.language,
      method,
      model: context.evidence.model?.id ?? null,
      ...(job.errors && { errors: job.errors }),
    };
    return job.explain ? { ...result, ...explain(context, ranking, draft) } : result;
  });
}

function whyEmpty({ relevance, job }: Context): Summary["status"] {
  if (!relevance) return "nothing-new";
  const isMatched = relevance.onTopic.includes(1) || relevance.isInRead;
  return isMatched && job.alreadyRead.length > 0 ? "nothing-new" : "no-match";
}

function describeDocument({ id, title, date, url, text, extracted }: Document): SummaryDocument {
  return extracted ? { id, title, date, url, text } : { id, title, date, url };
}
