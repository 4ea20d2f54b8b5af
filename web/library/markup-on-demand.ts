// The build puts this in the place of core/read/markup.ts, so that a visitor who gives plain text
// does not download the parsers of HTML and Markdown, which are a third of the library.
import type * as markup from "../../core/read/markup.ts";
import { alreadyReadOf, inputsOf } from "../../core/read/prepare.ts";
import type { SummaryRequest } from "../../core/request/request.ts";

export let extract: typeof markup.extract;

/** Must have finished before a checked request is read. */
export async function loadMarkupFor(request: SummaryRequest): Promise<void> {
  const inputs = [...inputsOf(request), ...alreadyReadOf(request)];
  if (inputs.every(({ document }) => document.text !== undefined)) return;
  ({ extract } = await import("../../core/read/markup.ts"));
}
