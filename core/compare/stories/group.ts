import type { Model } from "../../model/model.ts";
import { readDocument } from "../../read/document.ts";
import { type DocumentInput, invalidField } from "../../request/request.ts";
import { agglomerate } from "./agglomerate.ts";
import { languagesOf } from "./languages.ts";
import { joinProfiles, profileOf } from "./profile.ts";
import { areOneDaysArticles, STORY_WEIGHTS, sameStory } from "./same-story.ts";
import { countStoryTerms, type Report } from "./story-terms.ts";

/**
 * Finds the documents that report the same story. They may be full articles, teasers or bare
 * headlines, dated or not. Each language is grouped by itself, with its model if that is given.
 * The order of the documents does not change which go together.
 *
 * @returns Lists of indexes, the longest first. Each document is in exactly one.
 * @example
 * const stories = groupStories([{ title, text, date }, { title: "Ferry strike ends" }], model);
 */
export function groupStories(documents: DocumentInput[], model?: Model | Model[]): number[][] {
  if (!Array.isArray(documents)) throw invalidField("documents", "give a list of documents");
  const reports = documents.map((document, index) => readReport(document, `documents.${index}.`));
  const models = [model ?? []].flat();
  return groupByLanguage(reports, languagesOf(reports), (language) =>
    models.find((candidate) => candidate.language === language),
  ).sort((a, b) => b.length - a.length || a[0] - b[0]);
}

/** Reads a document that may be no more than a headline. */
export function readReport(document: DocumentInput, field: string) {
  const { title, text, html, markdown } = Object(document);
  const given = Object.entries({ title, text, html, markdown }).filter(
    ([, value]) => value != null,
  );
  const wrong =
    given.length === 0 ? ["text"] : given.find(([, value]) => typeof value !== "string");
  if (wrong) throw invalidField(field + wrong[0], "give a title or content, as a string");
  return readDocument((html ?? markdown) ? document : { ...document, text: text ?? "" }, field);
}

interface Grouping {
  /** Per report. Those with the same number are known to be one story, and stay together. */
  storyOf?: (number | undefined)[];
  /** Added to the log-odds of a full article and another report of its day. */
  leniency?: number;
}

/**
 * For digests, where a story that is listed twice is worse than two close ones under one headline.
 * On the days of the training sets it about halves the first fault, and adds less to the second.
 */
export const DIGEST_LENIENCY = 0.7;

/** The stories of reports whose languages are known, each in ascending order. */
export function groupByLanguage(
  reports: Report[],
  languages: string[],
  modelFor: (language: string) => Model | undefined,
  { storyOf = [], leniency = 0 }: Grouping = {},
): number[][] {
  // A fixed order settles every tie, and puts reports near those of their time.
  const order = [...reports.keys()].sort((a, b) => compareReports(reports[a], reports[b]));
  return [...new Set(languages)].flatMap((language) => {
    const indexes = order.filter((index) => languages[index] === language);
    const own = indexes.map((index) => reports[index]);
    const { profiles, vocabulary } = profilesOf(own, language, modelFor(language));
    const seeds = new Map<number | object, (typeof profiles)[number]>();
    profiles.forEach((profile, place) => {
      const key = storyOf[indexes[place]] ?? profile;
      const seed = seeds.get(key);
      seeds.set(key, seed ? joinProfiles(seed, profile, vocabulary) : profile);
    });
    return agglomerate(
      [...seeds.values()],
      vocabulary,
      (first, second) =>
        sameStory(first, second, vocabulary, STORY_WEIGHTS) +
        (areOneDaysArticles(first, second) ? leniency : 0),
    ).map(({ members }) => members.map((place) => indexes[place]).sort((a, b) => a - b));
  });
}

export function profilesOf(reports: Report[], language: string, model?: Model) {
  const { counts, vocabulary } = countStoryTerms(reports, language, model);
  const profiles = reports.map((report, index) =>
    profileOf(index, report, counts[index], vocabulary, model),
  );
  return { profiles, vocabulary };
}

export function compareReports(first: Report, second: Report): number {
  return (
    compare(first.time ?? Number.POSITIVE_INFINITY, second.time ?? Number.POSITIVE_INFINITY) ||
    compare(first.title ?? "", second.title ?? "") ||
    compare(first.text, second.text)
  );
}

function compare<Value>(first: Value, second: Value): number {
  return Number(first > second) - Number(first < second);
}
