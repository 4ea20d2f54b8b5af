import { lstatSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { GistwireError } from "../../core/request/errors.ts";
import { fileError, listFiles } from "../files.ts";
import { type PageOptions, type PageSummary, processPage } from "./page.ts";
import type { SkipReason } from "./skip.ts";
import { replaceFile } from "./source.ts";

export interface SiteOptions extends PageOptions {
  dryRun?: boolean;
}

export interface PageReport {
  path: string;
  url: string;
  /** Whether the file was written, or in a dry run would be. */
  changed: boolean;
  summary?: PageSummary;
  skipped?: SkipReason;
  error?: GistwireError;
}

const SUMMARIES_VERSION = 1;

export async function listPages(folder: string): Promise<string[]> {
  const pages = (await listFiles(folder)).filter((path) => /\.html?$/i.test(path));
  if (pages.length > 0) return pages;
  throw fileError(
    folder,
    new Error("holds no HTML page; name the folder that your generator writes"),
  );
}

/** Brings one page up to date. A page that fails is left as it was, and reported. */
export async function updatePage(
  folder: string,
  path: string,
  options: SiteOptions,
): Promise<PageReport> {
  const url = urlOf(folder, path);
  await setImmediate(); // Lets signals and the progress bar through; the rest is synchronous work.
  try {
    if (lstatSync(path).isSymbolicLink()) {
      return { path, url, changed: false, skipped: "symbolic link" };
    }
    const before = readFileSync(path);
    const { bytes, summary, skipped } = await processPage(before, url, options);
    const changed = !bytes.equals(before);
    if (changed && !options.dryRun) replaceFile(path, bytes);
    return { path, url, changed, summary, skipped };
  } catch (error) {
    if (error instanceof GistwireError && error.code.startsWith("model-")) throw error;
    return { path, url, changed: false, error: fileError(path, error) };
  }
}

/** Writes every summary to one JSON file, by the URL of its page. */
export function writeSummaries(path: string, reports: PageReport[]): void {
  const pages = Object.fromEntries(reports.map(({ url, summary }) => [url, summary]));
  try {
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, `${JSON.stringify({ version: SUMMARIES_VERSION, pages }, null, 2)}\n`);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** As generators name a page: `news/ferry/index.html` is `/news/ferry/`. */
function urlOf(folder: string, path: string): string {
  return `/${relative(folder, path).replaceAll(sep, "/")}`.replace(/\/index\.html?$/i, "/");
}
