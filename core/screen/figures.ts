import type { Analysis, Sentence } from "../text/analysis.ts";
import { bagOf, sizeOf, termsMissingFrom } from "../text/bags.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";

/** A number, and what it counts. */
export interface Figure {
  sentence: Sentence;
  /** The number's term. */
  value: number;
  /** A neighbouring term, or for the dead and the injured, their trait negated. */
  quantities: number[];
}

const CASUALTIES = TRAIT.deaths | TRAIT.injuries;
/** How far from a number a word for casualties may stand, in tokens. */
const CASUALTY_REACH = 9;
/** Only this many of a quantity's latest figures are compared, which keeps the work linear. */
const LATEST_FIGURES = 12;
/** The share of a sentence's other terms that a later one must have to be the same statement. */
const SAME_STATEMENT = 0.55;
/** A toll is put in many ways, so there the later report need only tell of the same event. */
const SAME_EVENT = 0.45;
/** How many sentences around a figure say what event it belongs to. */
const EVENT_REACH = 6;

/** The figures of a sentence. Dates and years are not figures. */
export function figuresOf(analysis: Analysis, sentence: Sentence): Figure[] {
  const figures: Figure[] = [];
  if (!(sentence.traits & TRAIT.number)) return figures;
  const { tokens, terms } = analysis;
  for (let token = sentence.firstToken; token < sentence.endToken; token++) {
    const value = tokens.terms[token];
    if (!(terms.traits[value] & TRAIT.number) || isDate(analysis, sentence, token)) continue;
    figures.push({ sentence, value, quantities: quantitiesAt(analysis, sentence, token) });
  }
  return figures;
}

/**
 * Returns a search for the sentence of a later document that gives another figure for the same
 * thing. `order` is each document's place in time.
 */
export function laterFigureSearch(analysis: Analysis, order: number[]) {
  let latest: Map<number, Figure[]> | undefined;
  return (sentence: Sentence): Sentence | undefined => {
    if (order.length < 2) return undefined;
    const own = figuresOf(analysis, sentence);
    for (const { value, quantities } of own) {
      latest ??= latestFigures(analysis, order);
      for (const quantity of quantities) {
        const later = (latest.get(quantity) ?? []).filter(
          (figure) => order[figure.sentence.document] > order[sentence.document],
        );
        const conflict = later.find(
          (figure) =>
            !own.some((stated) => stated.value === figure.value) &&
            !isRepeatedBeside(figure, value, later) &&
            isAboutSameThing(analysis, sentence, figure.sentence, quantity < 0),
        );
        if (conflict) return conflict.sentence;
      }
    }
    return undefined;
  };
}

/** A report that still gives the old figure is adding a second one, unless it says "from 12 to 40". */
function isRepeatedBeside({ sentence }: Figure, value: number, later: Figure[]): boolean {
  return later.some(
    (figure) =>
      figure.value === value &&
      figure.sentence.document === sentence.document &&
      figure.sentence !== sentence,
  );
}

function latestFigures(analysis: Analysis, order: number[]): Map<number, Figure[]> {
  const byQuantity = new Map<number, Figure[]>();
  const latestFirst = analysis.sentences
    .filter(({ traits, ruledOut }) => traits & TRAIT.number && ruledOut !== "off-topic")
    .sort((a, b) => order[b.document] - order[a.document]);
  for (const sentence of latestFirst) {
    for (const figure of figuresOf(analysis, sentence)) {
      for (const quantity of figure.quantities) {
        const figures = byQuantity.get(quantity);
        if (!figures) byQuantity.set(quantity, [figure]);
        else if (figures.length < LATEST_FIGURES) figures.push(figure);
      }
    }
  }
  return byQuantity;
}

function isAboutSameThing(analysis: Analysis, earlier: Sentence, later: Sentence, isToll: boolean) {
  const { bags, terms, sentences } = analysis;
  const isPlain = (term: number) => !(terms.traits[term] & (TRAIT.number | CASUALTIES));
  const isName = (term: number) => terms.traits[term] & TRAIT.name;
  const statement = Array.from(bagOf(bags, earlier)).filter(isPlain);
  const dropped = termsMissingFrom(bags, later, earlier).filter(isPlain);
  const added = termsMissingFrom(bags, earlier, later).filter(isPlain);
  // Another place or person makes it another fact: Alder got 12 seats, and Birch got 40.
  if (dropped.some(isName) && added.some(isName)) return false;
  const shared = statement.length - dropped.length;
  if (shared >= SAME_STATEMENT * Math.max(statement.length, sizeOf(later) / 2)) return true;
  if (!isToll) return false;
  const around = sentences
    .slice(Math.max(0, later.index - EVENT_REACH), later.index + EVENT_REACH)
    .filter(({ document }) => document === later.document);
  const told = new Set(around.flatMap((sentence) => Array.from(bagOf(bags, sentence))));
  const retold = statement.filter((term) => told.has(term)).length;
  return retold >= Math.min(SAME_EVENT * statement.length, 2 + statement.length / 5);
}

function isDate({ tokens, terms }: Analysis, sentence: Sentence, token: number): boolean {
  const digits = sentence.source.slice(tokens.starts[token], tokens.ends[token]);
  const isMonthAt = (other: number) =>
    other >= sentence.firstToken &&
    other < sentence.endToken &&
    (terms.traits[tokens.terms[other]] & TRAIT.calendar) !== 0 &&
    // "3 May" and "3日", but not "3 weeks".
    !/^[a-z]/.test(sentence.source[tokens.starts[other]]);
  return /^(19|20)\d\d$/.test(digits) || isMonthAt(token - 1) || isMonthAt(token + 1);
}

function quantitiesAt(analysis: Analysis, sentence: Sentence, token: number): number[] {
  const { tokens, terms } = analysis;
  const casualty = sentence.traits & CASUALTIES ? casualtyNear(analysis, sentence, token) : 0;
  if (casualty) return [-casualty];
  const quantities: number[] = [];
  for (const step of [-1, 1]) {
    let other = token + step;
    const isInside = () => other >= sentence.firstToken && other < sentence.endToken;
    while (isInside() && terms.traits[tokens.terms[other]] & TRAIT.stop) other += step;
    if (isInside()) quantities.push(tokens.terms[other]);
  }
  return quantities;
}

/** The trait of the nearest word for casualties that no other number stands closer to. */
function casualtyNear({ tokens, terms }: Analysis, sentence: Sentence, token: number): number {
  let nearest = { distance: CASUALTY_REACH, trait: 0 };
  for (const step of [1, -1]) {
    for (let distance = 1; distance <= nearest.distance; distance++) {
      const other = token + step * distance;
      if (other < sentence.firstToken || other >= sentence.endToken) break;
      const traits = terms.traits[tokens.terms[other]];
      const crossesComma = tokens.marks[step > 0 ? other : other + 1] & MARK.afterBreak;
      if (crossesComma || (traits & TRAIT.number && distance > 2)) break;
      if (traits & CASUALTIES) nearest = { distance: distance - 1, trait: traits & CASUALTIES };
    }
  }
  return nearest.trait;
}
