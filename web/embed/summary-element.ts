import { proseOf } from "../../core/brief/prose.ts";
import { headingFor } from "../../core/read/headings.ts";
import { textFragment } from "../../core/read/text-fragment.ts";
import { pointsOf } from "../../core/request/points.ts";
import type { Summary, SummarySentence } from "../../core/request/result.ts";
import { html } from "../dom.ts";
import { ask } from "./ask.ts";
import { BoxElement } from "./box-element.ts";
import { ASIDE, findSentence, isShown } from "./find-sentence.ts";
import { reveal } from "./reveal.ts";

/** The attributes that go to the Worker as they are. */
const OPTIONS = [
  "sentences",
  "words",
  "characters",
  "ratio",
  "edit",
  "query",
  "method",
  "language",
];
const TRACKING_PARAMETER = /^(utm_.*|fbclid|gclid)$/;
/** Extraction leaves out more than a page can know, but never these, in which corrections come. */
const ANY_ASIDE = `${ASIDE}, :not(p, ins, b, strong, i, em, mark)`;

/** `<gistwire-summary>`: the key points of this page, or of the one at `url`. */
export class SummaryElement extends BoxElement {
  static observedAttributes = ["url", "heading", "endpoint", ...OPTIONS];

  protected async render(signal: AbortSignal) {
    const url = pageAddress(this.getAttribute("url") || location.href);
    const options = Object.fromEntries(OPTIONS.map((name) => [name, this.getAttribute(name)]));
    const fetchSummary = (cache?: RequestCache) =>
      ask<Summary>(`${this.endpoint}v1/summarize`, { url, ...options }, { signal, cache });
    let { sentences, language } = await fetchSummary();
    let points = pointsOf(sentences);
    if (url === pageAddress(location.href)) {
      await pageParsed();
      if (!sentences.every((sentence) => isOnPage(sentence))) {
        // The page was corrected since the answer was cached, so the Worker reads it again.
        ({ sentences, language } = await fetchSummary("reload"));
        const all = pointsOf(sentences);
        points = all.filter((point) => point.every((sentence) => isOnPage(sentence, ANY_ASIDE)));
        if (points.length < all.length) this.warn("left out points that this page lacks");
      }
    }
    if (points.length === 0) return;
    const items = points.map((point) => itemOf(point, url));
    const heading = headingFor(language, document.documentElement.lang, {});
    return this.box(heading, html("ul", { part: "list", lang: language }, items));
  }
}

/** An edit may bring in a name from another sentence, and that may have been corrected too. */
function isOnPage({ text, edited }: SummarySentence, aside?: string): boolean {
  const names = edited?.text.match(/\p{Lu}\p{Ll}+/gu) ?? [];
  const added = names.filter((name) => !text.toLowerCase().includes(name.toLowerCase()));
  return [text, ...added].every((part) => findSentence(part, aside));
}

/** A script that is not deferred may have its answer before the article has arrived. */
async function pageParsed(): Promise<void> {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

/** A real link to the source's sentence, so that it also works in a new tab and for another page. */
function itemOf(point: SummarySentence[], url: string): HTMLElement {
  const [{ text }] = point;
  const onclick = (event: MouseEvent) => {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    const staysHere = !opensElsewhere && url === pageAddress(location.href);
    const range = staysHere && "highlights" in CSS && findSentence(text, ANY_ASIDE);
    if (!range || !isShown(range.startContainer)) return;
    event.preventDefault();
    reveal(range);
  };
  const href = url + textFragment(text);
  const link = html("a", { part: "link", href, onclick }, proseOf(point));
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
