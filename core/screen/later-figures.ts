import type { Analysis, Sentence } from "../text/analysis.ts";
import { sizeOf } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";
import { amountOf, type Figure, figuresOf } from "./figures.ts";
import { CASUALTIES, quantitiesOf } from "./quantities.ts";
import { TermSet } from "./term-set.ts";

/** What two reports may word as they please while they tell of the same thing. */
const INCIDENTAL = TRAIT.number | CASUALTIES | TRAIT.reporting | TRAIT.weekday;
/** Only this many of a quantity's latest figures are compared, which keeps the work linear. */
const LATEST_FIGURES = 12;
/** The share of a sentence's other terms that a later one must have to be the same statement. */
const SAME_STATEMENT = 0.55;
/** A toll is put in many ways, so there the later report need only tell of the same event. */
const SAME_EVENT = 0.45;
/** The share of a bulletin's terms that must stand near the earlier toll. */
const SAME_BULLETIN = 0.4;
/** How many sentences around a figure say what event it belongs to. */
const EVENT_REACH = 6;

/**
 * Returns a search for the sentence of a later document that gives another figure for the same
 * thing. `order` is each document's place in time.
 */
export function laterFigureSearch(analysis: Analysis, order: number[]) {
  let latest: Map<number, Figure[]> | undefined;
  const held = new TermSet(analysis);
  return (sentence: Sentence): Sentence | undefined => {
    const time = order[sentence.document];
    if (time === order.length - 1) return undefined;
    const own = figuresOf(analysis, sentence);
    for (const figure of own) {
      latest ??= latestFigures(analysis, order);
      for (const quantity of quantitiesOf(analysis, figure)) {
        const rivals = latest.get(quantity) ?? [];
        for (const rival of rivals) {
          if (order[rival.sentence.document] <= time) break;
          if (own.some(({ value }) => value === rival.value)) continue;
          if (isRepeatedBeside(rival, figure, rivals)) continue;
          if (corrects(analysis, held, figure, rival, quantity < 0)) return rival.sentence;
        }
      }
    }
    return undefined;
  };
}

/** A report that still gives the old figure is adding a second one, unless it says "from 12 to 40". */
function isRepeatedBeside({ sentence }: Figure, old: Figure, others: Figure[]): boolean {
  return others.some(
    (other) =>
      other.value === old.value &&
      other.sentence.document === sentence.document &&
      other.sentence !== sentence,
  );
}

/** By quantity, latest first. The earliest document corrects nothing, and is left out. */
function latestFigures(analysis: Analysis, order: number[]): Map<number, Figure[]> {
  const byTime: Sentence[][] = order.map(() => []);
  for (const sentence of analysis.sentences) byTime[order[sentence.document]].push(sentence);
  const byQuantity = new Map<number, Figure[]>();
  for (const sentences of byTime.slice(1).reverse()) {
    for (const sentence of sentences) {
      for (const figure of figuresOf(analysis, sentence)) {
        for (const quantity of quantitiesOf(analysis, figure)) {
          const figures = byQuantity.get(quantity);
          if (!figures) byQuantity.set(quantity, [figure]);
          else if (figures.length < LATEST_FIGURES) figures.push(figure);
        }
      }
    }
  }
  return byQuantity;
}

function corrects(analysis: Analysis, held: TermSet, old: Figure, rival: Figure, isToll: boolean) {
  const { sentence: earlier } = old;
  const { sentence: later } = rival;
  const kept = held.of(later).compare(earlier, INCIDENTAL);
  const isRestated = kept.shared >= SAME_STATEMENT * Math.max(kept.size, sizeOf(later) / 2);
  if (!isRestated && !isToll) return false;
  // Tolls rise, and "thousands" neither corrects a count nor is corrected by one.
  const rise = amountOf(analysis, rival) - amountOf(analysis, old);
  if (!(rise > 0 || (isRestated && rise < 0))) return false;
  const taken = held.of(earlier).compare(later, INCIDENTAL);
  // Another place or person makes it another fact: Alder got 12 seats, and Birch got 40.
  if (kept.missingTraits & taken.missingTraits & TRAIT.name) return false;
  if (isRestated) return true;
  const retold = held.around(later, EVENT_REACH).compare(earlier, INCIDENTAL);
  if (retold.shared >= Math.min(SAME_EVENT * retold.size, 2 + retold.size / 5)) return true;
  // A short bulletin retells little, but what it says is known.
  if (taken.shared < 2) return false;
  const known = held.around(earlier, EVENT_REACH).compare(later, INCIDENTAL);
  return known.shared >= Math.min(known.size * SAME_BULLETIN, known.size - 2);
}
