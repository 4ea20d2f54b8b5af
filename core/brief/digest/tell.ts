// From the articles on one story to its headline and summary.

import { shownText } from "../../request/shown-text.ts";
import { summarizeJob } from "../../summarize.ts";
import { detectLanguage } from "../../text/detect-language.ts";
import { HOUR } from "../../time.ts";
import type { BriefOptions } from "../brief.ts";
import { asDocument, isoDate } from "../document.ts";
import { opening, splitEdit } from "../excerpt.ts";
import { proseOf } from "../prose.ts";
import type { Coverage, Desk, Listing, Reading, Text } from "./desk.ts";
import { chooseHeadline, headlineOf } from "./headline.ts";
import { originalsOf, siteOf } from "./rank.ts";
import type { Story } from "./result.ts";

const LENGTH = { sentences: 3, words: 90 };
const CURRENT = 36 * HOUR;
/** In characters, of what stands in for a headline when no article has one. */
const MADE_HEADLINE = 100;

/** Chooses what to read: the latest original reports, each site's before any site's second. */
export function planReading(coverage: Coverage, { articles }: Desk["depth"]): Reading {
  const news = newsOf(coverage);
  // What was written days before the latest report mostly tells of things that have been overtaken.
  const since = (news[0]?.time ?? 0) - CURRENT;
  const originals = originalsOf(news.filter(({ time }) => (time ?? since) >= since));
  const firsts = new Map(originals.toReversed().map((listing) => [siteOf(listing), listing]));
  const isRepeat = (listing: Listing) => Number(firsts.get(siteOf(listing)) !== listing);
  originals.sort((a, b) => Number(a.bare) - Number(b.bare) || isRepeat(a) - isRepeat(b));
  const known = coverage.continuing ? coverage.listings.filter(({ fresh }) => !fresh) : [];
  // A new article may be a copy of any old one, so that one is read before the others.
  const wording = new Set(originals.flatMap((listing) => listing.wording));
  const copied = known.filter((listing) => listing.wording.some((key) => wording.has(key)));
  const background = [...new Set([...copied, ...originalsOf(newestFirst(known))])];
  return {
    coverage,
    quoted: originals.slice(0, articles),
    background: background.slice(0, articles),
  };
}

/** The story as the reader gets it, or nothing when it holds nothing that is new to them. */
export async function tellStory(
  reading: Reading,
  texts: Map<number, Text>,
  characters: number,
  { modelFor, withhold }: BriefOptions,
): Promise<Story | undefined> {
  const { coverage } = reading;
  const { quoted, documents, alreadyRead, isBare } = readArticles(reading, texts, characters);
  if (documents.length === 0) return;
  const language = detectLanguage(documents);
  const job = { documents, alreadyRead, language, length: LENGTH, terse: true };
  const summary = summarizeJob(job, await modelFor(language));
  if (coverage.continuing && summary.status !== "ok") return;

  // Under a headline, other headlines would only repeat it.
  const chosen = isBare ? [] : summary.sentences;
  const prose = proseOf(chosen);
  const headline = chooseHeadline(newsOf(coverage), prose, language, quoted[chosen[0]?.document]);
  const listings = [...new Set([headline ?? [], newestFirst(coverage.listings)].flat())];
  const sentences = chosen.map((sentence) => {
    const listing = quoted[sentence.document];
    return { ...sentence, document: listings.indexOf(listing), ...originOf(listing) };
  });
  const read = new Map(withhold ? [] : quoted.map((listing, at) => [listing, documents[at].text]));
  return {
    id: coverage.id,
    title: headline ? headlineOf(headline) : madeHeadline(chosen.map(shownText)[0] ?? ""),
    continuing: coverage.continuing,
    summary: prose,
    sentences,
    documents: listings.map((listing) => ({
      id: listing.id,
      ...originOf(listing),
      text: read.get(listing),
    })),
    language,
  };
}

function readArticles(
  { coverage, ...reading }: Reading,
  texts: Map<number, Text>,
  characters: number,
) {
  const loaded = reading.quoted.flatMap((listing) => {
    const article = texts.get(listing.row);
    if (!article) return [];
    const { changed, before } = splitEdit(article);
    const text = opening(changed, characters);
    const isBare = text.trim() === "" || text === listing.title;
    return [{ listing, before, isBare, text: isBare ? (listing.title ?? "") : text }];
  });
  const isBare = loaded.every((article) => article.isBare);
  const used = loaded
    .filter((article) => article.text && article.isBare === isBare)
    .sort((a, b) => (a.listing.time ?? 0) - (b.listing.time ?? 0));
  const known = [
    coverage.told,
    ...used.map(({ before }) => before),
    ...reading.background.map(({ row }) => opening(texts.get(row)?.text ?? "", characters)),
  ];
  return {
    quoted: used.map(({ listing }) => listing),
    documents: used.map(({ listing, text }) => asDocument(text, isBare ? undefined : listing)),
    alreadyRead: known.flatMap((text) => (text ? [asDocument(text)] : [])),
    isBare,
  };
}

/** The articles that the reader has yet to be told about, newest first. */
function newsOf({ listings, continuing }: Coverage): Listing[] {
  return newestFirst(listings.filter(({ fresh }) => fresh || !continuing));
}

function newestFirst(listings: Listing[]): Listing[] {
  return listings.toSorted((a, b) => (b.time ?? 0) - (a.time ?? 0));
}

function originOf({ source, title, time, url }: Listing) {
  return { source, title, date: isoDate(time), url };
}

function madeHeadline(sentence: string): string {
  if (sentence.length <= MADE_HEADLINE) return sentence;
  return `${sentence.slice(0, MADE_HEADLINE).replace(/\s+\S*$/, "")}…`;
}
