import type { Brief, BriefSentence } from "../core/brief/result.ts";
import { joinSentences } from "../core/text/tidy.ts";
import { html } from "./dom.ts";

/** A brief's sentences with their sources, under their days if it is a timeline. */
export function briefList({ timeline, sentences, language }: Brief): HTMLElement {
  const point = (run: BriefSentence[]) => {
    const text = joinSentences(run.map(({ text }) => text));
    return html("li", { part: "point", dir: "auto" }, text, " ", credit(run[0], !timeline));
  };
  const points = (list: BriefSentence[]) =>
    html("ul", { part: "list", lang: language }, byArticle(list).map(point));
  if (!timeline) return points(sentences);
  const days = timeline.map((day) =>
    html("li", { part: "day" }, dateOf(day.date), points(day.sentences)),
  );
  return html("ol", { part: "timeline" }, days);
}

/** Neighbours from one article share a credit. */
function byArticle(sentences: BriefSentence[]): BriefSentence[][] {
  const runs: BriefSentence[][] = [];
  for (const sentence of sentences) {
    const last = runs.at(-1);
    if (last?.[0].document === sentence.document) last.push(sentence);
    else runs.push([sentence]);
  }
  return runs;
}

function credit({ source, title, date, url }: BriefSentence, withDate: boolean): HTMLElement {
  const name = source ?? title ?? url;
  const link = url && /^https?:/.test(url) && html("a", { part: "link", href: url, title }, name);
  const when = withDate && date && [name && ", ", dateOf(date)];
  return html("cite", { part: "source" }, link || name, when);
}

/** In UTC, like the days of a timeline. */
function dateOf(date: string): HTMLElement {
  const text = new Date(date).toLocaleDateString([], { dateStyle: "medium", timeZone: "UTC" });
  return html("time", { part: "date", datetime: date }, text);
}
