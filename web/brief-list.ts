import type { Brief, BriefSentence } from "../core/brief/result.ts";
import { html } from "./dom.ts";

/** A brief's sentences with their sources, under their days if it is a timeline. */
export function briefList({ timeline, sentences, language }: Brief): HTMLElement {
  const points = (list: BriefSentence[]) =>
    html(
      "ul",
      { part: "list", lang: language },
      list.map((it) =>
        html("li", { part: "point", dir: "auto" }, it.text, " ", credit(it, !timeline)),
      ),
    );
  if (!timeline) return points(sentences);
  const days = timeline.map((day) =>
    html("li", { part: "day" }, dateOf(day.date), points(day.sentences)),
  );
  return html("ol", { part: "timeline" }, days);
}

function credit({ source, title, date, url }: BriefSentence, withDate: boolean): HTMLElement {
  const name = source ?? title ?? url;
  const link = url && /^https?:/.test(url) && html("a", { part: "link", href: url, title }, name);
  const when = withDate && date && [name && ", ", dateOf(date)];
  return html("cite", { part: "source" }, link || name, when);
}

/** In UTC, like the days of a timeline. */
function dateOf(date: string): HTMLElement {
  const options = { dateStyle: "medium", timeZone: "UTC" } as const;
  const text = new Date(date).toLocaleDateString(navigator.language, options);
  return html("time", { part: "date", datetime: date }, text);
}
