import { lstatSync, readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { ErrorCode } from "../../core/request/errors.ts";
import { fileError } from "../files.ts";
import { modelLoader } from "../model-loader.ts";
import { slugOf } from "./links.ts";
import { type PageOptions, type PagePlan, planPage } from "./page.ts";

export interface PageFile {
  path: string;
  url: string;
}

/** What every thread is given. */
export interface Work {
  pages: PageFile[];
  options: PageOptions & { model?: string };
  /** One number in shared memory: how many pages have been taken. */
  taken: Int32Array;
}

/** An error as plain data, which can pass between threads. */
export interface Failure {
  code: ErrorCode;
  message: string;
}

export interface Planned {
  /** Its place in `Work.pages`. */
  index: number;
  plan?: PagePlan;
  /** The file's `versionOf` when it was read. */
  version?: string;
  error?: Failure;
}

const LINKED: PagePlan = {
  skipped: "symbolic link",
  title: "",
  descriptions: [],
  removals: [],
  additions: [],
};

/** Plans one page after another, until this thread and the others have taken them all. */
export async function* planPages({ pages, options, taken }: Work): AsyncGenerator<Planned> {
  const slugs = new Set(pages.map(({ url }) => slugOf(url)));
  const planning = { ...options, slugs, modelFor: modelLoader(options.model) };
  const take = () => Atomics.add(taken, 0, 1);
  for (let index = take(); index < pages.length; index = take()) {
    const { path, url } = pages[index];
    try {
      const version = versionOf(path);
      const plan = version ? await planPage(readFileSync(path), url, planning) : LINKED;
      yield { index, plan, version };
    } catch (error) {
      yield { index, error: failureOf(path, error) };
    }
    await setImmediate(); // Lets signals and other threads' plans in; the rest is synchronous work.
  }
}

/** Differs once a file has been written again. A symbolic link has none. */
export function versionOf(path: string): string | undefined {
  const stats = lstatSync(path);
  return stats.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : undefined;
}

export function failureOf(path: string, error: unknown): Failure {
  const { code, message } = fileError(path, error);
  return { code, message };
}
