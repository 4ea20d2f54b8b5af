import type { Flaws } from "../clean/flaws.ts";
import { leaningOf } from "../clean/references.ts";
import { type Gap, splitSegments } from "../compare/segments.ts";
import { TfIdf } from "../compare/tf-idf.ts";
import { tellingness } from "../model/rarity.ts";
import { dot, project } from "../model/vectors.ts";
import { byDocument, type Sentence } from "../text/analysis.ts";
import { type Stretch, sizeOf, stretchOf } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";
import { CUT_OFF, type Input, weigh, weightsFor } from "./weights.ts";

/** A document, or a part of one that has a subject of its own. */
export interface Story extends Stretch {
  sentences: Sentence[];
  /** The title and dateline, if it is its document's first story; then its sentences. */
  lines: Sentence[];
  /** The place among the lines of the first sentence that is no heading or caption. */
  lead: number;
  /** Whether it is a later part of a document whose title names another subject. */
  isAside: boolean;
}

/** How many sentences on each side of a gap are compared, by their terms and by their meaning. */
const REACH = { terms: 12, meaning: 4 };

/** In sentences. A gap is less likely a break the more of them a text has, but only up to here. */
const LONG_DOCUMENT = 48;

/** The documents, each cut where it turns to something unrelated, as a news roundup does. */
export function splitStories(input: Input): Sentence[][] {
  const weights = weightsFor(input).break;
  // One who sends several documents has most likely kept the stories apart, so it takes even odds.
  const least = input.analysis.documents.length > 1 ? 0 : CUT_OFF;
  return splitAtGaps(input, (features, meaningAcross) => {
    const odds = weigh(features, weights);
    // Shared meaning only ever counts against a break, so most gaps can do without its cost.
    return odds >= least && odds + weights.meaning * meaningAcross() >= least;
  });
}

/** Asks `isBreak` about each paragraph break or, in a document that has none, each sentence's start. */
export function splitAtGaps(
  { analysis, idf, model }: Input,
  isBreak: (features: Record<string, number>, meaningAcross: () => number, gap: Gap) => boolean,
): Sentence[][] {
  // Any two stories may share a "half" or a "12".
  const weights = idf.map((value, term) =>
    analysis.terms.traits[term] & TRAIT.number ? 0 : value,
  );
  const space = new TfIdf(analysis, weights.map(tellingness));
  const documents = new Map(
    byDocument(analysis.sentences).map((sentences) => {
      const paragraphs = sentences.filter(({ opensParagraph }) => opensParagraph).length;
      return [sentences[0].document, { sentences, paragraphs }];
    }),
  );
  return splitSegments(analysis, weights, (gap) => {
    const { next, cohesion, isDip } = gap;
    const { sentences = [], paragraphs = 1 } = documents.get(next.document) ?? {};
    if (!next.opensParagraph && (paragraphs > 1 || next.startsInQuote)) return false;
    const place = next.index - sentences[0].index;
    const before = (reach: number) => stretchOf(sentences.slice(Math.max(0, place - reach), place));
    const after = (reach: number, skipped = 0) =>
      stretchOf(sentences.slice(place + skipped, place + reach));
    const features = {
      bias: 1,
      cohesion: Math.sqrt(cohesion),
      dip: Number(isDip || cohesion === 0),
      termsAcross: Math.sqrt(space.cosine(before(REACH.terms), after(REACH.terms))),
      leadsOn: Math.sqrt(space.cosine(next, after(REACH.terms, 1))),
      leansBack: Number(leaningOf(analysis, next) !== undefined),
      shorterSide: Math.log1p(
        Math.min(sizeOf(before(REACH.meaning)), sizeOf(after(REACH.meaning))),
      ),
      length: Math.log(Math.min(sentences.length, LONG_DOCUMENT)),
      paragraphLength: Math.log(Math.min(sentences.length / paragraphs, REACH.terms)),
      unbroken: Number(paragraphs === 1),
    };
    const meaningAcross = () =>
      model
        ? Math.max(
            0,
            dot(
              project(analysis, model, before(REACH.meaning)),
              project(analysis, model, after(REACH.meaning)),
            ),
          )
        : 0;
    return isBreak(features, meaningAcross, gap);
  });
}

/** Gives each run of sentences its heading, and finds its lead. */
export function storiesOf({ analysis }: Input, runs: Sentence[][], flaws: Flaws): Story[] {
  const headings = new Map<number, Sentence[]>();
  for (const line of [...analysis.titles, ...analysis.datelines]) {
    if (!headings.get(line.document)?.push(line)) headings.set(line.document, [line]);
  }
  return runs.map((sentences) => {
    const heading = headings.get(sentences[0].document) ?? [];
    const isAside =
      heading.length === 0 && Boolean(analysis.documents[sentences[0].document].title);
    headings.delete(sentences[0].document);
    const lead =
      heading.length +
      Math.max(
        0,
        sentences.findIndex(({ index }) => !flaws[index]),
      );
    return { ...stretchOf(sentences), sentences, lines: [...heading, ...sentences], lead, isAside };
  });
}
