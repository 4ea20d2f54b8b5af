import { generateAtomFeed } from "feedsmith";
import { escapeHtml } from "../escape-html.ts";
import { pointsOf } from "../request/points.ts";
import { dayOf } from "./days.ts";
import { proseOf } from "./prose.ts";
import type { BriefFormat } from "./request.ts";
import type { Brief, BriefSentence } from "./result.ts";

export const CONTENT_TYPES: Record<BriefFormat, string> = {
  json: "application/json",
  html: "text/html; charset=utf-8",
  markdown: "text/markdown; charset=utf-8",
  atom: "application/atom+xml; charset=utf-8",
};

export const STATUS_NOTES = {
  "nothing-new": "Nothing new on this topic.",
  "no-match": "No article is about this topic.",
};

/** A brief in a format. `address` is where an Atom feed can be fetched again. */
export function renderBrief(brief: Brief, format: BriefFormat, address?: string): string {
  if (format === "html") return asHtml(brief);
  if (format === "markdown") return asMarkdown(brief);
  if (format === "atom") return asAtom(brief, address);
  return JSON.stringify(brief);
}

/** A brief's sentences under their headings: a day each in a timeline, otherwise none. */
export function sectionsOf(brief: Brief): { date?: string; sentences: BriefSentence[] }[] {
  return brief.timeline ?? [{ sentences: brief.sentences }];
}

/** Such as "The Courier, 2027-01-31". */
export function creditOf({ source, date }: BriefSentence, zone?: string): string {
  return [source ?? "Source", date && dayOf(Date.parse(date), zone)].filter(Boolean).join(", ");
}

/** Also drops the characters that XML forbids and those that a terminal would obey. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " ").trim();
}

export const inHtml = (text: string) => escapeHtml(oneLine(text));

function htmlList(sentences: BriefSentence[], zone?: string): string {
  const items = pointsOf(sentences).map((point) => {
    const [sentence] = point;
    const credit = inHtml(creditOf(sentence, zone));
    const link = sentence.url ? `<a href="${inHtml(sentence.url)}">${credit}</a>` : credit;
    return `<li>${inHtml(proseOf(point))} <cite>${link}</cite></li>\n`;
  });
  return `<ul>\n${items.join("")}</ul>`;
}

function asHtml(brief: Brief): string {
  const sections = sectionsOf(brief).map(
    ({ date, sentences }) =>
      (date ? `<h2><time>${date}</time></h2>\n` : "") + htmlList(sentences, brief.tz),
  );
  return `<!doctype html>
<html lang="${inHtml(brief.language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>${inHtml(brief.query)}</title>
<article data-cursor="${inHtml(brief.cursor)}">
<h1>${inHtml(brief.query)}</h1>
${brief.status === "ok" ? sections.join("\n") : `<p>${STATUS_NOTES[brief.status]}</p>`}
</article>
`;
}

/** Escapes inline markup anywhere, and the marks that would start a list inside a list item. */
export function inMarkdown(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>&#|~$]/g, "\\$&")
    .replace(/^(\d*)([-+.)])/, "$1\\$2");
}

export function markdownLink(text: string, url: string | null): string {
  return url ? `[${inMarkdown(text)}](<${url.replaceAll("\\", "%5C")}>)` : inMarkdown(text);
}

function asMarkdown(brief: Brief): string {
  const line = (point: BriefSentence[]) => {
    const [sentence] = point;
    const link = markdownLink(creditOf(sentence, brief.tz), sentence.url);
    return `- ${inMarkdown(proseOf(point))} (${link})`;
  };
  const sections = sectionsOf(brief).map(
    ({ date, sentences }) =>
      (date ? `## ${date}\n\n` : "") + pointsOf(sentences).map(line).join("\n"),
  );
  const body = brief.status === "ok" ? sections.join("\n\n") : STATUS_NOTES[brief.status];
  return `# ${inMarkdown(brief.query)}\n\n${body}\n`;
}

/** An entry for each day of a timeline, or else for each article that adds something. */
function asAtom(brief: Brief, address?: string): string {
  const topic = oneLine(brief.query);
  const feedId = `urn:gistwire:${encodeURIComponent(topic)}:${brief.timeline ? "days" : "articles"}`;
  const groups =
    brief.timeline?.map(({ date, sentences }) => ({
      id: date,
      title: `${topic}, ${date}`,
      sentences,
    })) ??
    brief.documents.map(({ id, title }, index) => ({
      id,
      title: title ?? topic,
      sentences: brief.sentences.filter(({ document }) => document === index),
    }));
  const entries = groups
    .filter(({ sentences }) => sentences.length > 0)
    .map(({ id, title, sentences }) => ({
      id: `${feedId}:${id}`,
      title: { value: oneLine(title) },
      updated: latest(sentences),
      links: sentences[0].url ? [{ href: sentences[0].url }] : [],
      content: { type: "html", value: htmlList(sentences, brief.tz) },
    }));
  return generateAtomFeed({
    id: feedId,
    title: { value: topic },
    updated: latest(brief.sentences),
    authors: [{ name: "gistwire" }],
    links: address ? [{ rel: "self", href: address }] : [],
    entries: entries.reverse(),
  });
}

/** Atom needs a date even where there is none; a fixed one keeps the output the same. */
function latest(sentences: BriefSentence[]): Date {
  return new Date(Math.max(0, ...sentences.map(({ date }) => (date ? Date.parse(date) : 0))));
}
