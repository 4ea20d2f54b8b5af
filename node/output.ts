import { accessSync, constants, mkdirSync, type Stats, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { documentFiles } from "./documents.ts";
import { fileError, isFolder } from "./files.ts";

/**
 * Writes a file whole or not at all, and makes its folder. One that is there keeps its mode and
 * owner.
 *
 * `fsync: false` does not wait for the disk, which suits files that the next build makes again.
 */
export async function writeOutput(
  path: string,
  content: Uint8Array | string,
  { fsync = true } = {},
) {
  try {
    const existing = checkReplaceable(path);
    if (!existing) mkdirSync(dirname(path), { recursive: true });
    // The library's own write would not notice a disk that fills up halfway through it.
    const tmpfileCreated = (draft: string) => writeFile(draft, content);
    await writeFileAtomic(path, "", { fsync, tmpfileCreated });
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Refuses, before any work is done, outputs that cannot be written or would replace an input. */
export async function checkOutputs(outputs: (string | undefined)[], inputs: string[]) {
  if (outputs.every((path) => path === undefined)) return;
  const taken = new Map<string, string>();
  for (const input of inputs) {
    const files = (await isFolder(input)) ? await documentFiles(input) : [input];
    for (const file of files) taken.set(identityOf(file), "is also an input");
  }
  for (const path of outputs) {
    if (path === undefined) continue;
    try {
      const clash = taken.get(identityOf(path));
      if (clash) throw new Error(`${clash}; name another file to write`);
      checkReplaceable(path);
    } catch (error) {
      throw fileError(path, error);
    }
    taken.set(identityOf(path), "is named for two outputs");
  }
}

/** The file that is at `path`, if any. Renaming over it would succeed where writing to it must not. */
export function checkReplaceable(path: string): Stats | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error("is not a regular file");
  if ((stats.mode & 0o222) === 0) throw new Error("is read-only");
  accessSync(path, constants.W_OK);
  if (!canKeepOwner(stats)) throw new Error("belongs to another user, and would become yours");
  return stats;
}

/** Only root can give a file away. Windows has no user ids. */
function canKeepOwner({ uid }: Stats): boolean {
  const user = process.geteuid?.() ?? 0;
  return user === 0 || user === uid;
}

/** The same for every name of one file: through links, `..`, or another case of its letters. */
function identityOf(path: string): string {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return resolve(path);
  }
}
