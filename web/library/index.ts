// `gistwire/browser`. English plain text needs half of the library, so the rest is loaded on demand.
import type { Model } from "../../core/model/model.ts";
import { parseRequest, prepare } from "../../core/read/prepare.ts";
import type { SummaryRequest, WithNulls } from "../../core/request/request.ts";
import type { Summary } from "../../core/request/result.ts";
import { summarizeJob } from "../../core/summarize.ts";
import { loadMarkupFor } from "./markup-on-demand.ts";
import { withParts } from "./on-demand.ts";

export type * from "../../core/index.ts";
export { decodeModel } from "../../core/model/artifact.ts";
export { GistwireError } from "../../core/request/errors.ts";

/**
 * The library's `summarize`, with the same results. It loads the readers of HTML and Markdown, the
 * word lists of other languages than English, and the cutter, when a request first needs them.
 *
 * @example
 * const { summary } = await summarize({ text, length: { sentences: 2 } });
 */
export async function summarize(
  request: WithNulls<SummaryRequest>,
  model?: Model,
): Promise<Summary> {
  const checked = parseRequest(request);
  await loadMarkupFor(checked);
  return withParts(async () => summarizeJob(prepare(checked), model));
}
