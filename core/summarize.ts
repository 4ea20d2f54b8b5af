import { buildContext, type Context } from "./context.ts";
import { explain, rounded } from "./explain.ts";
import { chooseMethod, METHODS } from "./methods/index.ts";
import type { Model } from "./model/model.ts";
import type { Document } from "./read/document.ts";
import { type Job, parseRequest, prepare } from "./read/job.ts";
import type { SummaryRequest, WithNulls } from "./request/request.ts";
import type { Summary, SummaryDocument, SummarySentence } from "./request/result.ts";
import { keywordsOf } from "./score/keywords.ts";
import { withScratch } from "./scratch.ts";
import { compose } from "./select/compose.ts";
import type { Draft } from "./select/draft.ts";
import { chronology, Gate } from "./select/gate.ts";
import { textOf } from "./text/analysis.ts";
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
    const gate = new Gate(context);
    const draft = compose(context, ranking, gate);
    const sentences = listSentences(context, draft, ranking.scores);
    const texts = sentences.map(({ text }) => text);
    const result: Summary = {
      status: statusOf(context, sentences),
      summary: job.unit === "paragraph" ? texts.map(tidy).join("\n\n") : joinSentences(texts),
      sentences,
      documents: job.documents.map(describeDocument),
      keywords: sentences.length > 0 ? keywordsOf(context) : [],
      language: job.language,
      method,
      model: context.model?.id ?? null,
      ...(job.errors && { errors: job.errors }),
    };
    return job.explain ? { ...result, ...explain(context, ranking, gate, draft) } : result;
  });
}

function listSentences({ job }: Context, draft: Draft, scores: Float32Array): SummarySentence[] {
  const byRank = [...new Set(draft.passages.flatMap(({ sentences }) => sentences))];
  const sentences = byRank.map((sentence, place): SummarySentence => {
    const { document, start, end, index } = sentence;
    const score = rounded(scores[index]);
    return { text: textOf(sentence), document, start, end, score, rank: place + 1 };
  });
  if (draft.room < 0) sentences[0].overBudget = true;
  if (job.order === "rank") return sentences;
  const order = chronology(job.documents);
  return sentences.sort((a, b) => order[a.document] - order[b.document] || a.start - b.start);
}

function statusOf({ sentences, pulls }: Context, chosen: SummarySentence[]): Summary["status"] {
  if (chosen.length > 0) return "ok";
  const isOffTopic = pulls && sentences.every(({ ruledOut }) => ruledOut === "off-topic");
  return isOffTopic ? "no-match" : "nothing-new";
}

function describeDocument({ id, title, date, url, text, extracted }: Document): SummaryDocument {
  return extracted ? { id, title, date, url, text } : { id, title, date, url };
}
