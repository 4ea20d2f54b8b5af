import { prepare } from "../../core/job.ts";
import { type Article, findArticle } from "../../core/read/article.ts";
import { encodingOf } from "../../core/read/decode.ts";
import { readDocument } from "../../core/read/document.ts";
import { textFragment } from "../../core/read/text-fragment.ts";
import type { SummaryRequest } from "../../core/request.ts";
import { summarizeJob } from "../../core/summarize.ts";
import { tidy } from "../../core/text/tidy.ts";
import type { ModelLoader } from "../model-loader.ts";
import { boxHtml, descriptionHtml, type Headings, headingFor, type Point } from "./box.ts";
import { articleStart, surveyPage } from "./landmarks.ts";
import { isIndex, isTooShort, type SkipReason } from "./skip.ts";
import { applyEdits, type Edit, sourceOf } from "./source.ts";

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

/** Works from the page as it was before any earlier run, so that a second run gives the same bytes. */
export async function processPage(
  bytes: Buffer,
  url: string,
  options: PageOptions,
): Promise<PageOutcome> {
  let source = await sourceOf(bytes, await encodingOf(bytes, { encoding: options.encoding }));
  let { page, landmarks } = surveyPage(source.html);
  const { boxes } = landmarks;
  if (boxes.length > 0) {
    source = await applyEdits(
      source,
      boxes.map((range) => ({ ...range, html: "" })),
    );
    ({ page, landmarks } = surveyPage(source.html));
  }

  const article = findArticle(page);
  const guess = landmarks.placeholder === undefined;
  if (guess && isIndex(page, article, url))
    return { bytes: source.bytes, skipped: "list or index" };
  if (!article.text) return { bytes: source.bytes, skipped: "no article" };
  if (guess && isTooShort(article, options.minWords))
    return { bytes: source.bytes, skipped: "too short" };

  const summary = await summarizeArticle(article, options);
  const edits: Edit[] = [];
  if (options.box) {
    const start = landmarks.placeholder ?? articleStart(source.html, article);
    const heading = headingFor(
      summary.language,
      page.metadata.get("<html>") ?? "",
      options.headings,
    );
    edits.push({
      start,
      end: start,
      html: boxHtml(heading, summary.points, landmarks.hasBase ? url : ""),
    });
  }
  const slot = landmarks.ownDescription ?? (options.description && landmarks.descriptionSlot);
  if (slot) edits.push({ ...slot, html: descriptionHtml(summary.description) });
  return { bytes: (await applyEdits(source, edits)).bytes, summary };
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
