// Every page is read before any is written, since only the whole site tells which pages are lists
// and which descriptions are a theme's.
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import pLimit from "p-limit";
import { fileError, listFiles } from "../files.ts";
import { checkReplaceable, writeOutput } from "../output.ts";
import { siteWideDescriptions } from "./descriptions.ts";
import { findLists } from "./excerpts.ts";
import type { Outline } from "./outline.ts";
import type { PagePlan, SkipReason } from "./page.ts";
import { type Failure, failureOf, type PageFile, versionOf, type Work } from "./plan-pages.ts";
import { applySplices, type Splice } from "./source.ts";
import type { PageSummary } from "./summary.ts";
import { planOnThreads, type Watch } from "./threads.ts";

export type SiteOptions = Work["options"] & { replaceSiteDescription?: boolean; dryRun?: boolean };

export interface PageReport extends PageFile {
  /** Whether the file was written, or in a dry run would be. */
  changed?: boolean;
  summary?: PageSummary;
  skipped?: SkipReason;
  /** A site-wide description that was left in place. */
  keptDescription?: string;
  error?: Failure;
}

const SUMMARIES_VERSION = 1;
/** Most of replacing a file is waiting for the disk. */
const CONCURRENT_WRITES = 8;

export async function listPages(folder: string): Promise<PageFile[]> {
  const paths = (await listFiles(folder)).filter((path) => /\.html?$/i.test(path));
  if (paths.length > 0) return paths.map((path) => ({ path, url: urlOf(folder, path) }));
  throw fileError(
    folder,
    new Error("holds no HTML page; name the folder that your generator writes"),
  );
}

/**
 * Brings every page up to date. A page that fails is left as it was, and reported. When `signal`
 * aborts, the pages that are being written are finished and no more are begun.
 */
export async function updateSite(
  pages: PageFile[],
  options: SiteOptions,
  watch: Watch = {},
): Promise<PageReport[]> {
  const planned = await planOnThreads(pages, options, watch);
  const plans = planned.flatMap(({ plan }) => plan ?? []);
  const lists = findLists(plans.flatMap(({ outline }) => outline ?? []));
  const siteWide = siteWideDescriptions(plans);
  return pLimit(CONCURRENT_WRITES).map(planned, async ({ index, plan, version, error }) => {
    const page = pages[index];
    if (!plan || watch.signal?.aborted) return { ...page, error };
    const { splices, ...outcome } = settle(plan, lists, siteWide, options);
    return { ...page, ...outcome, ...(await rewrite(page.path, version, splices, options)) };
  });
}

/** What comes of a page's plan, now that the whole site is known. */
function settle(plan: PagePlan, lists: Set<Outline>, siteWide: Set<string>, options: SiteOptions) {
  const { outline, chosen, removals, additions, summary, skipped } = plan;
  if (outline && !chosen && lists.has(outline)) {
    return { splices: removals, skipped: "list or index" as const };
  }
  const overSiteWide = additions.filter(({ replaces = "" }) => siteWide.has(replaces));
  const splices = [...removals, ...additions.filter(({ replaces }) => !replaces)];
  if (options.replaceSiteDescription)
    return { splices: [...splices, ...overSiteWide], summary, skipped };
  return { splices, summary, skipped, keptDescription: overSiteWide.at(0)?.replaces };
}

async function rewrite(
  path: string,
  version: string | undefined,
  splices: Splice[],
  { dryRun }: SiteOptions,
): Promise<Pick<PageReport, "changed" | "error">> {
  if (splices.length === 0) return {};
  try {
    const before = readFileSync(path);
    if (versionOf(path) !== version) throw new Error("changed while the site was read; run again");
    const after = applySplices(before, splices);
    if (after.equals(before)) return {};
    if (dryRun) checkReplaceable(path);
    else await writeOutput(path, after, { fsync: false });
    return { changed: true };
  } catch (error) {
    return { error: failureOf(path, error) };
  }
}

/** Writes every summary to one JSON file, by the URL of its page. */
export function writeSummaries(path: string, reports: PageReport[]): Promise<void> {
  const pages = Object.fromEntries(reports.map(({ url, summary }) => [url, summary]));
  return writeOutput(path, `${JSON.stringify({ version: SUMMARIES_VERSION, pages }, null, 2)}\n`);
}

/** As generators name a page: `news/ferry/index.html` is `/news/ferry/`. */
function urlOf(folder: string, path: string): string {
  return `/${relative(folder, path).replaceAll(sep, "/")}`.replace(/\/index\.html?$/i, "/");
}
