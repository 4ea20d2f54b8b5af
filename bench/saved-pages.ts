import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** Zyte's article extraction benchmark: `pages/truth.json` and a `pages/ID.html.gz` for each entry. */
export function savedPages(dataFolder: string): { html: string; article: string }[] {
  const read = (name: string) => readFileSync(join(dataFolder, "pages", name));
  const truth: Record<string, { articleBody: string }> = JSON.parse(read("truth.json").toString());
  return Object.entries(truth).map(([id, { articleBody }]) => ({
    html: gunzipSync(read(`${id}.html.gz`)).toString(),
    article: articleBody,
  }));
}
