import { type Article, findArticle } from "../../core/read/article.ts";
import { type Headings, headingFor } from "../../core/read/headings.ts";
import { declaredTitles } from "../../core/read/metadata.ts";
import type { Page } from "../../core/read/page.ts";
import type { SummaryRequest } from "../../core/request/request.ts";
import type { ModelLoader } from "../model-loader.ts";
import { boxHtml } from "./box.ts";
import { authoredText, descriptionHtml, descriptionTags, isOurs } from "./descriptions.ts";
import { articleStart, type Landmarks, surveyPage } from "./landmarks.ts";
import { staysOnSite } from "./links.ts";
import { isLaidOutAsList, type LinkTest } from "./list-layout.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { readSource, type Source, type Splice, spliceOf } from "./source.ts";
import { type PageSummary, summarizeArticle } from "./summary.ts";

export interface PageOptions {
  /** The options of each page's summary, such as `length`. */
  request: SummaryRequest;
  headings: Headings;
  minWords: number;
  box: boolean;
  description?: boolean;
  /** Where the summaries are to be written, if anywhere. */
  json?: string;
  encoding?: string;
}

export interface Planning extends PageOptions {
  modelFor: ModelLoader;
  /** Of every page of the site. */
  slugs: Set<string>;
}

export type SkipReason = "no article" | "list or index" | "too short" | "symbolic link";

/** What to do with a page, as far as can be told without the rest of the site. */
export interface PagePlan {
  title: string;
  /** The descriptions that the site itself gave it. */
  descriptions: string[];
  outline?: Outline;
  /** Whether its template says that it is an article. */
  chosen?: boolean;
  skipped?: SkipReason;
  summary?: PageSummary;
  /** Of the boxes of earlier runs. */
  removals: Splice[];
  /** The box and the descriptions. One that `replaces` the site's own text is not made unasked. */
  additions: (Splice & { replaces?: string })[];
}

/** In scripts without spaces, two characters count as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|[^\s\p{sc=Han}]+/gu;

export async function planPage(bytes: Buffer, url: string, options: Planning): Promise<PagePlan> {
  const source = await readSource(bytes, options.encoding);
  const { page, landmarks } = surveyPage(source.html);
  const article = findArticle(page);
  const plan: PagePlan = {
    title: `${declaredTitles(page.metadata)} ${article.title}`,
    descriptions: descriptionTags(landmarks).map(authoredText).filter(Boolean),
    chosen: article.marked || (landmarks.placeholder !== undefined && article.text !== ""),
    removals: landmarks.boxes.map((box) => spliceOf(source, box, "")),
    additions: [],
  };
  if (!plan.chosen && isLaidOutAsList(page, article, url, linkTest(landmarks, options.slugs))) {
    return { ...plan, skipped: "list or index" };
  }
  if (!article.text) return { ...plan, skipped: "no article" };
  plan.outline = outlineOf(page, article, url, [...landmarks.addresses.values()]);
  if (landmarks.placeholder === undefined && !hasWords(article.text, options.minWords)) {
    return { ...plan, skipped: "too short" };
  }
  return { ...plan, ...(await planAdditions({ source, page, landmarks, article, url }, options)) };
}

interface ReadPage {
  source: Source;
  page: Page;
  landmarks: Landmarks;
  article: Article;
  url: string;
}

async function planAdditions(
  { source, page, landmarks, article, url }: ReadPage,
  options: Planning,
): Promise<Pick<PagePlan, "summary" | "additions">> {
  const tags = descriptionTags(landmarks).filter((tag) => options.description || isOurs(tag));
  const withTeaser = tags.length > 0 || options.json !== undefined;
  const { entry, points } = await summarizeArticle(
    { article, html: source.html },
    options,
    withTeaser,
  );
  const additions: PagePlan["additions"] = (entry.description ? tags : []).map((tag) => ({
    ...spliceOf(source, tag, descriptionHtml(tag, entry.description)),
    replaces: authoredText(tag),
  }));
  if (options.box && points.length > 0) {
    const start = landmarks.placeholder ?? articleStart(source.html, article);
    const heading = headingFor(entry.language, page.metadata.get("<html>") ?? "", options.headings);
    const html = boxHtml(heading, points, landmarks.hasBase ? url : "");
    additions.push(spliceOf(source, { start, end: start }, html));
  }
  return { summary: entry, additions };
}

function linkTest({ addresses }: Landmarks, slugs: Set<string>): LinkTest {
  return ({ name, start }) => name === "a" && staysOnSite(addresses.get(start) ?? "", slugs);
}

function hasWords(text: string, count: number): boolean {
  const words = text.matchAll(WORD);
  for (let found = 0; found < count; found++) if (words.next().done) return false;
  return true;
}
