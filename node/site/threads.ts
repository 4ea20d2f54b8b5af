import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type PageFile, type Planned, planPages, type Work } from "./plan-pages.ts";

/** A thread must load and warm up its own code, which fewer pages than this would not repay. */
const PAGES_PER_THREAD = 100;
const MOST_THREADS = 8;

export interface Watch {
  onProgress?: (pagesRead: number) => void;
  signal?: AbortSignal;
}

/** Plans every page, on as many cores as help. The plans are in the order of the pages. */
export async function planOnThreads(
  pages: PageFile[],
  options: Work["options"],
  { onProgress, signal }: Watch,
): Promise<Planned[]> {
  const work: Work = { pages, options, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const plans: Planned[] = [];
  const keep = (planned: Planned) => {
    plans.push(planned);
    onProgress?.(plans.length);
  };
  signal?.addEventListener("abort", () => Atomics.store(work.taken, 0, pages.length));
  const planHere = async () => {
    // Passing a plan between threads copies it too. Without that its strings, which are slices of
    // the page's text, would keep every page in memory.
    for await (const planned of planPages(work)) keep(structuredClone(planned));
  };
  const planOnThread = () => {
    const thread = new Worker(new URL("./site-thread.js", import.meta.url), { workerData: work });
    return once(thread.on("message", keep), "exit");
  };
  const threads = Math.min(availableParallelism(), MOST_THREADS, pages.length / PAGES_PER_THREAD);
  await Promise.all([...Array.from({ length: threads - 1 }, planOnThread), planHere()]);
  return plans.sort((a, b) => a.index - b.index);
}
