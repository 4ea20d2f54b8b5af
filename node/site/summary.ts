import type { Article } from "../../core/read/article.ts";
import { readDocument } from "../../core/read/document.ts";
import { prepare } from "../../core/read/prepare.ts";
import { pointsOf } from "../../core/request/points.ts";
import type { SummaryRequest } from "../../core/request/request.ts";
import { summarizeJob } from "../../core/summarize.ts";
import type { ModelLoader } from "../model-loader.ts";
import { type Point, pointOf } from "./points.ts";

/** Search results show about this much of a description. */
const TEASER_CHARACTERS = 160;

/** A page's entry in the file of summaries. */
export interface PageSummary {
  title: string | null;
  date: string | null;
  language: string;
  summary: string;
  /** A teaser. Empty when nothing reads it, or when editing is off and no sentence is short enough. */
  description: string;
  points: Omit<Point, "label">[];
  keywords: string[];
}

export async function summarizeArticle(
  { article, html }: { article: Article; html: string },
  { request, modelFor }: { request: SummaryRequest; modelFor: ModelLoader },
  withTeaser: boolean,
) {
  const { text, title = null, date = null, language: declaredLanguage } = article;
  const document = { ...readDocument({ text, title, date }), declaredLanguage };
  const job = prepare({ ...request, text }, () => document);
  const model = await modelFor(job.language);
  const { language, summary, sentences, keywords } = summarizeJob(job, model);
  const length = { characters: TEASER_CHARACTERS };
  const teaser = withTeaser ? summarizeJob({ ...job, length }, model).summary : "";
  const description = teaser.length <= TEASER_CHARACTERS ? teaser : "";
  const points = pointsOf(sentences).map((point) => pointOf(point, article.body, html));
  const entry: PageSummary = {
    title,
    date,
    language,
    summary,
    description,
    points: points.map(({ text, fragment }) => ({ text, fragment })),
    keywords,
  };
  return { entry, points };
}
