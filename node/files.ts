import { createReadStream } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { decodeText, encodingOf } from "../core/read/decode.ts";
import { GistwireError } from "../core/request/errors.ts";
import { tidy } from "../core/text/tidy.ts";

export interface ReadOptions {
  /** Overrides the encoding that would be detected. */
  encoding?: string;
}

/** A stream's encoding is detected from this much of its start. */
const SAMPLE_BYTES = 1 << 20;

const SYSTEM_PROBLEMS: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EISDIR: "expected a file, but found a folder",
  ENOTDIR: "not a folder",
  ENOSPC: "the disk is full",
  Z_BUF_ERROR: "the gzip file is cut short",
  Z_DATA_ERROR: "not a valid gzip file",
};

/** The text of a file, gzipped or not, or of standard input when the path is `-`. */
export async function readText(path: string, encoding?: string): Promise<string> {
  try {
    const chunks = [];
    if (path !== "-" && !isGzipped(path)) chunks.push(await readFile(path));
    else for await (const chunk of await openBytes(path)) chunks.push(chunk);
    return await decodeText(Buffer.concat(chunks), { encoding });
  } catch (error) {
    throw fileError(path, error);
  }
}

/** The values of a JSON Lines file, gzipped or not, one at a time. Blank lines are skipped. */
export async function* readJsonLines(path: string, options: ReadOptions = {}) {
  for await (const { value } of readNumberedJsonLines(path, options)) yield value;
}

export async function* readNumberedJsonLines(path: string, { encoding }: ReadOptions = {}) {
  let line = 0;
  for await (const texts of readLineBatches(path, encoding)) {
    for (const text of texts) {
      line++;
      if (/\S/.test(text)) yield { line, value: parseJson(text, `${path}, line ${line}`) };
    }
  }
}

export function parseJson(text: string, place: string): unknown {
  try {
    // Trimming also drops the byte-order marks that joining files leaves behind.
    return JSON.parse(text.trim());
  } catch (error) {
    throw fileError(place, new Error(`not valid JSON: ${tidy((error as Error).message)}`));
  }
}

/**
 * The files below a folder in a fixed order, without hidden ones. Linked folders are not entered,
 * and pipes and devices are left out, since reading one may never end.
 */
export async function listFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    throw fileError(folder, error);
  });
  const files: string[][] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) files.push(await listFiles(path));
    else if (entry.isFile() || (entry.isSymbolicLink() && (await isFile(path)))) files.push([path]);
  }
  return files.flat();
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false;
}

export async function isFolder(path: string): Promise<boolean> {
  const stats = path === "-" ? undefined : await stat(path).catch(() => undefined);
  return stats?.isDirectory() ?? false;
}

/** The same error, with the file or line that it is about. */
export function fileError(place: string, cause: unknown): GistwireError {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  const name = place.replace(/^-(?=$|,)/, "standard input");
  if (cause instanceof GistwireError && message.startsWith(`${name}: `)) return cause;
  return new GistwireError(
    cause instanceof GistwireError ? cause.code : "invalid-file",
    `${name}: ${SYSTEM_PROBLEMS[code] ?? message}`,
    { cause },
  );
}

function isGzipped(path: string): boolean {
  return /\.gz$/i.test(path);
}

async function openBytes(path: string): Promise<AsyncIterable<Buffer>> {
  if (path === "-") return process.stdin;
  const file = createReadStream(path, { highWaterMark: SAMPLE_BYTES });
  if (!isGzipped(path)) return file;
  const { createGunzip } = await import("node:zlib");
  const gunzip = createGunzip({ chunkSize: SAMPLE_BYTES });
  return file.on("error", (error) => gunzip.destroy(error)).pipe(gunzip);
}

async function* readLineBatches(path: string, encoding?: string): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = "";
  try {
    for await (const bytes of inBlocks(await openBytes(path))) {
      decoder ??= new TextDecoder(await encodingOf(bytes, { encoding }), { fatal: true });
      const lines = decoder.decode(bytes, { stream: true }).split(/\r\n?|\n/);
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      yield lines;
    }
    yield [unfinished + (decoder?.decode() ?? "")];
  } catch (error) {
    const undecodable = decoder && error instanceof TypeError;
    const problem = `not all of it is ${decoder?.encoding}; name its encoding with --encoding`;
    throw fileError(path, undecodable ? new Error(problem) : error);
  }
}

/** Joins the small chunks of a pipe, so that the first is a fair sample. */
async function* inBlocks(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let block: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    block = Buffer.concat([block, chunk]);
    if (block.length < SAMPLE_BYTES) continue;
    yield block;
    block = Buffer.alloc(0);
  }
  yield block;
}
