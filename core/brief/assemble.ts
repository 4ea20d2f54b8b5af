import type { Document } from "../request/job.ts";
import type { Summary } from "../request/result.ts";
import type { Article, Match } from "./archive.ts";
import { dayOf } from "./days.ts";
import { articleId } from "./hash.ts";
import { proseOf } from "./prose.ts";
import type { BriefRequest } from "./request.ts";
import type { Brief, BriefDocument, BriefSentence } from "./result.ts";

/** A step that was summarized. `documents` holds what was read of each of the `sources`. */
export interface Section {
  time: number;
  sources: Article[];
  documents: Document[];
  summary: Summary;
}

interface Search {
  request: BriefRequest;
  matches: Match[];
  cursor: string;
  withhold: boolean;
}

const MOST_KEYWORDS = 10;

/** Joins the steps' summaries into one result, in which each sentence names its source. */
export function assemble(
  sections: Section[],
  { request, matches, cursor, withhold }: Search,
): Brief {
  const documents: BriefDocument[] = [];
  const days = sections.map((section) => {
    const offset = documents.length;
    documents.push(...documentsOf(section, withhold));
    const sentences = section.summary.sentences.map((sentence): BriefSentence => {
      const { source, title, date, url } = documents[offset + sentence.document];
      return { ...sentence, document: offset + sentence.document, source, title, date, url };
    });
    const date = dayOf(section.time, request.tz);
    return { date, summary: proseOf(sentences), sentences };
  });
  const sentences = days.flatMap((day) => day.sentences);
  const bestFirst = sentences.toReversed().sort((a, b) => a.rank - b.rank);
  for (const [index, sentence] of bestFirst.entries()) sentence.rank = index + 1;

  const summaries = sections.map(({ summary }) => summary).reverse();
  const { language = "en", method = "coverage", model = null } = summaries[0] ?? {};
  return {
    status: sentences.length > 0 ? "ok" : whyEmpty(matches, summaries),
    query: request.q,
    ...(request.tz && { tz: request.tz }),
    summary: proseOf(sentences),
    sentences,
    ...(request.timeline && { timeline: days.filter((day) => day.sentences.length > 0) }),
    documents,
    keywords: [...new Set(summaries.flatMap(({ keywords }) => keywords))].slice(0, MOST_KEYWORDS),
    language,
    method,
    model,
    cursor,
    omitted: matches.filter(({ fresh }) => fresh).length - documents.length,
  };
}

function whyEmpty(matches: Match[], summaries: Summary[]): Brief["status"] {
  const covered =
    matches.some(({ fresh }) => !fresh) || summaries.some(({ status }) => status !== "no-match");
  return covered ? "nothing-new" : "no-match";
}

function documentsOf({ sources, documents }: Section, withhold: boolean): BriefDocument[] {
  return sources.map(({ feed, key, source }, index) => {
    const { title, date, url, text } = documents[index];
    return { id: articleId(feed, key), source, title, date, url, ...(!withhold && { text }) };
  });
}
