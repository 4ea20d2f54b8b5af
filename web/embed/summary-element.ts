import { headingFor } from "../../core/read/headings.ts";
import { textFragment } from "../../core/read/text-fragment.ts";
import type { Summary } from "../../core/request/result.ts";
import { html } from "../dom.ts";
import { BoxElement } from "./box-element.ts";
import { findSentence } from "./find-sentence.ts";
import { reveal } from "./reveal.ts";

/** The attributes that go to the Worker as they are. */
const OPTIONS = ["sentences", "words", "characters", "ratio", "query", "method", "language"];
const TRACKING_PARAMETER = /^(utm_.*|fbclid|gclid)$/;

/** `<gistwire-summary>`: the key points of this page, or of the one at `url`. */
export class SummaryElement extends BoxElement {
  static observedAttributes = ["url", "heading", "endpoint", ...OPTIONS];

  protected async render(signal: AbortSignal) {
    const url = pageAddress(this.getAttribute("url") || location.href);
    const options = Object.fromEntries(OPTIONS.map((name) => [name, this.getAttribute(name)]));
    const summary = await this.get<Summary>("v1/summarize", { url, ...options }, signal);
    if (summary.sentences.length === 0) return;
    const points = summary.sentences.map(({ text }) => point(text, url));
    const heading = headingFor(summary.language, document.documentElement.lang, {});
    return this.box(heading, html("ul", { part: "list", lang: summary.language }, points));
  }
}

/** A real link, so that it also works in a new tab and for another page. */
function point(text: string, url: string): HTMLElement {
  const onclick = (event: MouseEvent) => {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    const staysHere = !opensElsewhere && url === pageAddress(location.href);
    const range = staysHere && "highlights" in CSS && findSentence(text);
    if (!range) return;
    event.preventDefault();
    reveal(range);
  };
  const link = html("a", { part: "link", href: url + textFragment(text), onclick }, text);
  return html("li", { part: "point", dir: "auto" }, link);
}

/** Without the parts that differ between readers of one page, so that they share a cached answer. */
function pageAddress(address: string): string {
  const url = new URL(address, document.baseURI);
  url.hash = "";
  for (const name of [...url.searchParams.keys()]) {
    if (TRACKING_PARAMETER.test(name)) url.searchParams.delete(name);
  }
  return url.href;
}
