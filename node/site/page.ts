import { type Article, findArticle } from "../../core/read/article.ts";
import { readDocument } from "../../core/read/document.ts";
import { type Headings, headingFor } from "../../core/read/headings.ts";
import { prepare } from "../../core/read/job.ts";
import { textFragment } from "../../core/read/text-fragment.ts";
import type { SummaryRequest } from "../../core/request/request.ts";
import { summarizeJob } from "../../core/summarize.ts";
import { tidy } from "../../core/text/tidy.ts";
import type { ModelLoader } from "../model-loader.ts";
import { boxHtml, descriptionHtml, type Point } from "./box.ts";
import { articleStart, surveyPage } from "./landmarks.ts";
import { reasonToSkip, type SkipReason } from "./skip.ts";
import { applyEdits, type Edit, readSource, type Source } from "./source.ts";

export interface PageOptions {
  /** The options of each page's summary, such as `length`. */
  request: SummaryRequest;
  modelFor: ModelLoader;
  headings: Headings;
  minWords: number;
  box: boolean;
  description?: boolean;
  encoding?: string;
}

/** A page's entry in the file of summaries. */
export interface PageSummary {
  title: string | null;
  date: string | null;
  language: string;
  summary: string;
  /** The best single sentence. */
  description: string;
  points: Point[];
  keywords: string[];
}

export interface PageOutcome {
  /** What the file should now hold. */
  bytes: Buffer;
  summary?: PageSummary;
  skipped?: SkipReason;
}

export async function processPage(
  bytes: Buffer,
  url: string,
  options: PageOptions,
): Promise<PageOutcome> {
  const { source, page, landmarks } = withoutBoxes(await readSource(bytes, options.encoding));
  const article = findArticle(page);
  const wanted = landmarks.placeholder !== undefined && article.text !== "";
  const skipped = wanted ? undefined : reasonToSkip(page, article, url, options.minWords);
  if (skipped) return { bytes: source.bytes, skipped };

  const summary = await summarizeArticle(article, options);
  const edits: Edit[] = [];
  if (options.box) {
    const start = landmarks.placeholder ?? articleStart(source.html, article);
    const heading = headingFor(
      summary.language,
      page.metadata.get("<html>") ?? "",
      options.headings,
    );
    const html = boxHtml(heading, summary.points, landmarks.hasBase ? url : "");
    edits.push({ start, end: start, html });
  }
  const slot = landmarks.ownDescription ?? (options.description && landmarks.descriptionSlot);
  if (slot) edits.push({ ...slot, html: descriptionHtml(summary.description) });
  return { bytes: applyEdits(source, edits).bytes, summary };
}

/** The page as it was before any earlier run, so that every run gives the same bytes. */
function withoutBoxes(source: Source) {
  const survey = surveyPage(source.html);
  const removals = survey.landmarks.boxes.map((range) => ({ ...range, html: "" }));
  if (removals.length === 0) return { source, ...survey };
  const original = applyEdits(source, removals);
  return { source: original, ...surveyPage(original.html) };
}

async function summarizeArticle(article: Article, options: PageOptions): Promise<PageSummary> {
  const { text, title = null, date = null, language: declaredLanguage } = article;
  const document = { ...readDocument({ text, title, date }), declaredLanguage };
  const job = prepare({ ...options.request, text }, () => document);
  const { language, summary, sentences, keywords } = summarizeJob(
    job,
    await options.modelFor(job.language),
  );
  const description = tidy(sentences.find(({ rank }) => rank === 1)?.text ?? "");
  const points = sentences.map(({ text }) => ({
    text: tidy(text),
    fragment: textFragment(text),
  }));
  return { title, date, language, summary, description, points, keywords };
}
