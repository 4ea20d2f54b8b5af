// The build puts this in the place of core/read/markup.ts, so that a visitor who gives plain text
// does not download the parsers of HTML and Markdown, which are a third of the library.
import type * as markup from "../../core/read/markup.ts";

export let extract: typeof markup.extract;

/** Must have finished before HTML or Markdown is read. */
export async function loadMarkup(): Promise<void> {
  ({ extract } = await import("../../core/read/markup.ts"));
}
