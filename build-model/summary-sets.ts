import { basename } from "node:path";
import * as z from "zod/mini";
import { parseRequest, prepare } from "../core/read/prepare.ts";
import type { Job } from "../core/request/job.ts";
import { validate } from "../core/request/request.ts";
import {
  fileError,
  isFolder,
  listFiles,
  type ReadOptions,
  readNumberedJsonLines,
} from "../node/files.ts";

/** A request, and what people wrote for it. */
export interface Task {
  id?: unknown;
  job: Job;
  references: string[];
}

export interface SummarySet {
  name: string;
  tasks: Task[];
}

const JSON_LINES = /\.(jsonl|ndjson)(\.gz)?$/i;
const recordSchema = z.looseObject({ references: z.array(z.string()).check(z.minLength(1)) });

/** Reads JSON Lines files, or folders of them, whose records are requests with `references`. */
export async function readSummarySets(
  paths: string[],
  options: ReadOptions = {},
): Promise<SummarySet[]> {
  const sets: SummarySet[] = [];
  for (const path of paths) {
    const inFolder = (await isFolder(path)) && (await listFiles(path));
    const files = inFolder ? inFolder.filter((file) => JSON_LINES.test(file)) : [path];
    if (files.length === 0) throw fileError(path, new Error("holds no .jsonl file"));
    for (const file of files) sets.push(await readSet(file, options));
  }
  return sets;
}

async function readSet(file: string, options: ReadOptions): Promise<SummarySet> {
  const tasks: Task[] = [];
  for await (const { line, value } of readNumberedJsonLines(file, options)) {
    try {
      const { id, references, ...request } = validate(recordSchema, value);
      tasks.push({ id, job: prepare(parseRequest(request)), references });
    } catch (error) {
      throw fileError(`${file}, line ${line}`, error);
    }
  }
  if (tasks.length === 0) throw fileError(file, new Error("holds no record"));
  return { name: basename(file).replace(JSON_LINES, ""), tasks };
}
