import { countsSentences } from "./budget.ts";
import type { Draft } from "./draft.ts";
import type { Passage } from "./passage.ts";

/** A passage, and what it would bring. */
export interface Offer {
  passage: Passage;
  /** Its different items. An item counts once, however many chosen passages hold it. */
  items: Int32Array;
  /** What it is worth apart from its items; negative for a cost. */
  bonus: number;
}

export interface Objective {
  /** Per item. */
  weights: Float32Array;
  /** Per item: how many chosen passages hold it. It carries over from one pool to the next. */
  holders: Int32Array;
  /** Greedy choice goes by gain / cost^this. */
  costExponent: number;
}

const ROUNDING = 1e-6;
/** Exchanges cost the square of the summary's length, and gain a long one nothing. */
const MOST_EXCHANGED = 16;

/**
 * Maximizes the summed weight of distinct items within the budget: greedily, and then by a round
 * of exchanges (drop one passage, refill).
 */
export function selectByCoverage(offers: Offer[], draft: Draft, objective: Objective): void {
  const search = new Search(offers, draft, objective);
  search.fill();
  // Exchanges find better ways to pack a budget; a count of sentences leaves nothing to pack.
  if (countsSentences(draft.budget) || search.chosen.length > MOST_EXCHANGED) return;
  for (const offer of [...search.chosen]) search.exchange(offer);
  search.rank();
}

class Search {
  chosen: Offer[] = [];
  private value = 0;
  private readonly offers: Offer[];
  private readonly draft: Draft;
  private readonly objective: Objective;

  constructor(offers: Offer[], draft: Draft, objective: Objective) {
    this.offers = offers;
    this.draft = draft;
    this.objective = objective;
  }

  /** Adds the offer with the most gain for its cost, until none fits. */
  fill(banned?: Offer, exponent = this.objective.costExponent): void {
    const { draft } = this;
    const open = this.offers.filter((offer) => offer !== banned);
    for (let best = this.best(open, exponent); best; best = this.best(open, exponent)) {
      // A last scrap of room is better left than filled with what is not worth its words.
      if (draft.room * 2 <= draft.budget.slack && this.gainOf(best) <= 0) return;
      if (draft.repeats(best.passage)) open.splice(open.indexOf(best), 1);
      else this.add(best);
    }
  }

  /** Tries the summary without one offer, refilled, and keeps the change if it is better. */
  exchange(dropped: Offer): void {
    const { value } = this;
    this.remove(dropped);
    const kept = this.chosen.length;
    // With the rest fixed, the most gain that fits matters more than the most gain per word.
    this.fill(dropped, 0);
    if (this.value > value + ROUNDING) return;
    for (const offer of this.chosen.slice(kept)) this.remove(offer);
    this.add(dropped);
  }

  /** Puts the chosen passages back in order of what each adds to those before it. */
  rank(): void {
    const waiting = this.chosen.toReversed();
    for (const offer of waiting) this.remove(offer);
    while (waiting.length > 0) {
      const gains = waiting.map(
        (offer) => this.gainOf(offer) / Math.sqrt(this.draft.shareOf(offer.passage)),
      );
      this.add(waiting.splice(Math.max(0, gains.indexOf(Math.max(...gains))), 1)[0]);
    }
  }

  private best(open: Offer[], exponent: number): Offer | undefined {
    let best: Offer | undefined;
    let bestRate = Number.NEGATIVE_INFINITY;
    for (const offer of open) {
      if (!this.draft.fits(offer.passage)) continue;
      const rate = this.gainOf(offer) / this.draft.shareOf(offer.passage) ** exponent;
      if (rate <= bestRate) continue;
      best = offer;
      bestRate = rate;
    }
    return best;
  }

  private gainOf({ items, bonus }: Offer): number {
    const { holders, weights } = this.objective;
    let gain = bonus;
    for (let index = 0; index < items.length; index++) {
      // A product and not a branch, which would be mispredicted half the time.
      gain += weights[items[index]] * Number(holders[items[index]] === 0);
    }
    return gain;
  }

  private add(offer: Offer): void {
    this.value += this.gainOf(offer);
    this.hold(offer, 1);
    this.chosen.push(offer);
    this.draft.add(offer.passage);
  }

  private hold({ items }: Offer, change: number): void {
    const { holders } = this.objective;
    for (let index = 0; index < items.length; index++) holders[items[index]] += change;
  }

  private remove(offer: Offer): void {
    this.draft.remove(offer.passage);
    this.chosen.splice(this.chosen.lastIndexOf(offer), 1);
    this.hold(offer, -1);
    this.value -= this.gainOf(offer);
  }
}
