import { wholeSentences } from "../read/prepare.ts";
import type { Document } from "../request/job.ts";
import { summarizeJob } from "../summarize.ts";
import { detectLanguage } from "../text/detect-language.ts";
import type { Archive, Article } from "./archive.ts";
import { assemble, type Section } from "./assemble.ts";
import { asDocument } from "./document.ts";
import { opening, splitEdit } from "./excerpt.ts";
import { type Found, findMatches, type ModelFor } from "./find.ts";
import { layoutOf, planSteps, type Step } from "./plan.ts";
import type { BriefRequest } from "./request.ts";
import type { Brief } from "./result.ts";

export interface BriefOptions {
  modelFor: ModelFor;
  /** For readers without a key: leave the articles' texts out of the result. */
  withhold?: boolean;
}

/** The most text in one step, on each side of `since`. */
const STEP_CHARACTERS = 36_000;
/** How many earlier steps' lines a step is told about, beside the articles that it is given. */
const REMEMBERED_STEPS = 4;

/**
 * What is new on a topic in an archive: the one way that a brief is made, for the Worker and the CLI.
 *
 * @example
 * const brief = await composeBrief({ q: "ferry strike" }, feedArchive(sources), { modelFor });
 */
export async function composeBrief(
  request: BriefRequest,
  archive: Archive,
  options: BriefOptions,
): Promise<Brief> {
  const found = await findMatches(request.q, archive, options.modelFor, layoutOf(request));
  return briefOfMatches(request, { ...found, query: request.q }, archive, options);
}

/** The same, of articles that were already found. Those of one story need no query to steer by. */
export async function briefOfMatches(
  request: BriefRequest,
  {
    matches,
    unseen = [],
    cursor,
    articles = new Map(),
    areAbout,
    query,
  }: Found & { query?: string },
  archive: Archive,
  { modelFor, withhold = false }: BriefOptions,
): Promise<Brief> {
  const layout = layoutOf(request);
  const { steps, characters } = planSteps(matches, layout);
  const needed = [...new Set(steps.flatMap(({ fresh, read }) => [...fresh, ...read]))];
  const missing = needed.filter(({ row }) => !articles.has(row));
  for (const [row, article] of missing.length > 0 ? await archive.load(missing, characters) : []) {
    articles.set(row, article);
  }

  const length = request.words ? { words: request.words } : layout.length;
  const sections: Section[] = [];
  for (const step of steps) {
    const { sources, documents, read } = readStep(step, articles, characters);
    if (documents.length === 0) continue;
    const told = sections.slice(-REMEMBERED_STEPS).flatMap(linesOf);
    // By their dates, a timeline's day is known for a new turn, however like the last it sounds.
    const alreadyRead = [...read, ...told].map((one) => (request.timeline ? one : undated(one)));
    const language = detectLanguage(documents);
    const job = {
      documents,
      alreadyRead,
      language,
      query,
      length,
      terse: true,
      isRetrieved: areAbout,
    };
    const summary = summarizeJob(job, await modelFor(language));
    sections.push({ time: step.fresh[0].time, sources, documents, summary });
  }
  return assemble(sections, { request, matches: [...matches, ...unseen], cursor, withhold });
}

function readStep({ fresh, read }: Step, articles: Map<number, Article>, characters: number) {
  const loaded = (matches: Step["fresh"]) => matches.flatMap(({ row }) => articles.get(row) ?? []);
  const edits = loaded(fresh).map((article) => {
    const { changed, before } = splitEdit(article);
    return { article, before, text: opening(changed, characters) };
  });
  const news = withinBudget(edits).sort((a, b) => (a.article.time ?? 0) - (b.article.time ?? 0));
  const background = loaded(read).map((article) => ({
    ...asDocument(opening(article.text, characters)),
    time: article.earliest ?? article.time ?? undefined,
  }));
  const earlierTexts = news.flatMap(({ before }) => (before ? [asDocument(before)] : []));
  return {
    sources: news.map(({ article }) => article),
    documents: news.map(({ article, text }) => asDocument(text, article)),
    read: [...earlierTexts, ...withinBudget(background)],
  };
}

function withinBudget<Item extends { text: string }>(bestFirst: Item[]): Item[] {
  let left = STEP_CHARACTERS;
  return bestFirst.filter(({ text }) => {
    if (text.length > left) return false;
    left -= text.length;
    return true;
  });
}

function linesOf({ time, summary }: Section): Document[] {
  const text = wholeSentences(summary);
  return text ? [{ ...asDocument(text), time }] : [];
}

const undated = (document: Document): Document => ({ ...document, time: undefined });
