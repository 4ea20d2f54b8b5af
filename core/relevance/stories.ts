import type { Flaws } from "../clean/flaws.ts";
import { leaningOf } from "../clean/references.ts";
import { type Gap, splitSegments } from "../compare/segments.ts";
import { TfIdf } from "../compare/tf-idf.ts";
import { tellingnessOfTerms } from "../model/rarity.ts";
import { dot, project } from "../model/vectors.ts";
import { float32s } from "../scratch.ts";
import type { Sentence } from "../text/analysis.ts";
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

/** How many sentences on each side of a gap show its layout, its terms and its meaning. */
const REACH = { layout: 24, terms: 12, meaning: 4 };

/** The documents, each cut where it turns to something unrelated, as a news roundup does. */
export function splitStories(input: Input): Sentence[][] {
  const weights = weightsFor(input).break;
  // One who sends several documents has most likely kept the stories apart: it takes a dip and even
  // odds. So it does within a paragraph of a feed's article, since a roundup gives each story its own.
  const { analysis, isRetrieved } = input;
  return splitAtGaps(input, (gap, describe) => {
    const isAlone = analysis.documents.length === 1 && (gap.next.opensParagraph || !isRetrieved);
    const least = isAlone ? CUT_OFF : 0;
    const described = (isAlone || gap.isDip) && describe();
    if (!described) return false;
    const partial = weigh(described.features, weights);
    // A cosine is at most 1, and many gaps would fall short even with that.
    if (partial + Math.max(0, weights.leadsOn) < least) return false;
    const odds = partial + weights.leadsOn * described.leadsOn();
    // Shared meaning only ever counts against a break, so most gaps can do without its cost.
    return odds >= least && odds + weights.meaning * described.meaning() >= least;
  });
}

type Description = ReturnType<typeof describeGap>;

export function splitAtGaps(
  input: Input,
  isBreak: (gap: Gap, describe: () => Description) => boolean,
) {
  const { analysis, idf } = input;
  // Any two stories may share a "half" or a "12".
  const weights = float32s(idf.length);
  for (let term = 0; term < idf.length; term++) {
    if (!(analysis.terms.traits[term] & TRAIT.number)) weights[term] = idf[term];
  }
  const space = new TfIdf(analysis, tellingnessOfTerms(weights));
  return splitSegments(analysis, weights, (gap) =>
    isBreak(gap, () => describeGap(input, space, gap)),
  );
}

/** Nothing, where no story can start: inside a quotation, or inside a paragraph of text that has them. */
function describeGap({ analysis, model }: Input, space: TfIdf, { next, cohesion, isDip }: Gap) {
  const around = analysis.sentences
    .slice(Math.max(0, next.index - REACH.layout), next.index + REACH.layout)
    .filter(({ document }) => document === next.document);
  const breaks = around.filter(({ opensParagraph }, place) => place > 0 && opensParagraph).length;
  if (!next.opensParagraph && (breaks > 0 || next.startsInQuote)) return undefined;
  const place = next.index - around[0].index;
  const before = (reach: number) => stretchOf(around.slice(Math.max(0, place - reach), place));
  const after = (reach: number, from = 0) => stretchOf(around.slice(place + from, place + reach));
  const sides = [before(REACH.meaning), after(REACH.meaning)];
  const features = {
    bias: 1,
    cohesion: Math.sqrt(cohesion),
    dip: Number(isDip || cohesion === 0),
    termsAcross: Math.sqrt(space.cosine(before(REACH.terms), after(REACH.terms))),
    leansBack: Number(leaningOf(analysis, next) !== undefined),
    shorterSide: Math.log1p(Math.min(...sides.map(sizeOf))),
    sentences: Math.log(around.length),
    paragraphs: Math.log1p(breaks),
    unbroken: Number(breaks === 0),
  };
  const meaning = () => {
    const [first, second] = model ? sides.map((side) => project(analysis, model, side)) : [];
    return model ? Math.max(0, dot(first, second)) : 0;
  };
  const leadsOn = () => Math.sqrt(space.cosine(next, after(REACH.terms, 1)));
  return { features, leadsOn, meaning };
}

/** Gives each run of sentences its heading, and finds its lead. */
export function storiesOf({ analysis }: Input, runs: Sentence[][], flaws: Flaws): Story[] {
  const headings = analysis.documents.map((): Sentence[] => []);
  for (const line of [...analysis.titles, ...analysis.datelines])
    headings[line.document].push(line);
  return runs.map((sentences) => {
    const [{ document }] = sentences;
    const heading = headings[document].splice(0);
    const first = sentences.findIndex(({ index }) => !flaws[index]);
    const lead = heading.length + Math.max(0, first);
    const isAside = heading.length === 0 && Boolean(analysis.documents[document].title);
    return { ...stretchOf(sentences), sentences, lines: [...heading, ...sentences], lead, isAside };
  });
}
