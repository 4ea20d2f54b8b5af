import { GistwireError } from "../request/errors.ts";
import { LIMITS } from "../request/limits.ts";
import type { Extracted } from "./article.ts";
import { readMarkdown } from "./markdown.ts";
import { checkSize } from "./page.ts";
import { readWebPage } from "./web-page.ts";

/** The article in a page or in Markdown. `field` is the path that errors name. */
export function extract(format: "html" | "markdown", markup: string, field: string): Extracted {
  try {
    checkSize(markup.length, LIMITS.bodyBytes, "characters");
    const found = format === "html" ? readWebPage(markup) : readMarkdown(markup);
    if (found.text) return found;
    throw new GistwireError("no-article", "no article was found, only markup, links or labels");
  } catch (error) {
    if (!(error instanceof GistwireError)) throw error;
    throw new GistwireError(error.code, `${field}: ${error.message}`, { field });
  }
}
