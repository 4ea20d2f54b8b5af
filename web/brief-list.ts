import { proseOf } from "../core/brief/prose.ts";
import type { Brief, BriefSentence } from "../core/brief/result.ts";
import { dateOf } from "./dates.ts";
import { type Content, html } from "./dom.ts";

type Origin = Pick<BriefSentence, "source" | "title" | "date" | "url">;

/** A brief's sentences with their sources, under their days if it is a timeline. */
export function briefList({ timeline, sentences, language }: Brief): HTMLElement {
  const point = (run: BriefSentence[]) => {
    const text = proseOf(run);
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

/** An article's headline, as a link to it, then its feed and its date. */
export function credit({ source, title, date, url }: Origin, withDate = true): HTMLElement {
  const name = title ?? source ?? url;
  const parts = [link(name, url), title && source, withDate && date && dateOf(date)].filter(
    Boolean,
  );
  const separated = parts.map((part, index) => [index > 0 && " · ", part]);
  return html("cite", { part: "source" }, separated);
}

export function link(text: string | null, url: string | null): Content {
  return url && /^https?:/.test(url) ? html("a", { part: "link", href: url }, text) : text;
}
