import { findFlaws } from "../clean/flaws.ts";
import type { Model } from "../model/model.ts";
import { idfOfTerms } from "../model/rarity.ts";
import { withScratch } from "../scratch.ts";
import { analyze, byDocument } from "../text/analysis.ts";
import { areAbout } from "./score.ts";
import { storiesOf } from "./stories.ts";
import { holdsAll, topicsOf } from "./topic.ts";

export interface Verdict {
  isAbout: boolean;
  /** Whether some sentence has all of the query's terms, if only in passing. */
  mentions: boolean;
}

/** Nobody picked an archive's articles for the query, so any few of them stand for this many. */
const ARCHIVE_CROWD = 256;

/** Judges articles of an archive, all in one language, by the score that `summarize` uses. */
export function judgeArticles(
  query: string,
  articles: { title: string | null; text: string }[],
  language: string,
  model?: Model,
): Verdict[] {
  const documents = articles.map(({ title, text }) => ({
    id: null,
    url: null,
    date: null,
    extracted: false,
    title,
    text,
  }));
  const verdicts = articles.map(() => ({ isAbout: false, mentions: false }));
  return withScratch(() => {
    const analysis = analyze({ documents, alreadyRead: [], language, query }, model);
    const input = { analysis, idf: idfOfTerms(analysis.terms, model), model };
    const all = storiesOf(input, byDocument(analysis.sentences), findFlaws(analysis));
    for (const topic of topicsOf(analysis, input.idf, analysis.query)) {
      const stories = all.filter(({ lines }) => topic.admits(lines));
      areAbout(input, topic, stories, ARCHIVE_CROWD).forEach((isAbout, story) => {
        const { lines } = stories[story];
        const verdict = verdicts[lines[0].document];
        verdict.isAbout ||= isAbout;
        verdict.mentions ||= lines.some((line) => holdsAll(topic, line));
      });
    }
    return verdicts;
  });
}
