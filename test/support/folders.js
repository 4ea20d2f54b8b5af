import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const scratch = mkdtempSync(join(tmpdir(), "gistwire-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A new folder that holds the given files, by their relative paths. */
export function folderWith(files) {
  const folder = mkdtempSync(join(scratch, "files-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
