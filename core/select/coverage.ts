import type { Draft, Passage } from "./draft.ts";

/** A passage, and what it would bring. */
export interface Offer {
  passage: Passage;
  /** Its different items. An item counts once, however many chosen passages hold it. */
  items: Int32Array;
  /** What it is worth apart from its items; negative for a cost. */
  bonus: number;
}

/** Greedy choice goes by gain / cost^this. Under 1, because the highest estimates per word are those of lucky short sentences. */
const COST_EXPONENT = 0.8;
const MOST_SWEEPS = 2;
/** Exchanges cost the square of the summary's length, and gain a long one nothing. */
const MOST_EXCHANGED = 16;

/**
 * Maximizes the summed weight of distinct items within the budget: greedily, and then by
 * exchanges (drop one passage, refill) while they help. `holders` counts, per item, the chosen
 * passages that hold it, and carries over from one pool to the next.
 */
export function selectByCoverage(
  offers: Offer[],
  draft: Draft,
  weights: Float32Array,
  holders: Int32Array,
): void {
  const search = new Search(offers, draft, weights, holders);
  search.fill();
  for (let sweep = 0; sweep < MOST_SWEEPS && search.chosen.length <= MOST_EXCHANGED; sweep++) {
    const improvements = [...search.chosen].filter((offer) => search.exchange(offer));
    if (improvements.length === 0) break;
  }
  search.rank();
}

class Search {
  chosen: Offer[] = [];
  private value = 0;
  private readonly offers: Offer[];
  private readonly draft: Draft;
  private readonly weights: Float32Array;
  private readonly holders: Int32Array;

  constructor(offers: Offer[], draft: Draft, weights: Float32Array, holders: Int32Array) {
    this.offers = offers;
    this.draft = draft;
    this.weights = weights;
    this.holders = holders;
  }

  /** Adds the best offer until none fits. `exponent` applies to the first choice only. */
  fill(banned?: Offer, exponent = COST_EXPONENT): void {
    let open = this.offers.filter((offer) => offer !== banned);
    for (let power = exponent; ; power = COST_EXPONENT) {
      open = open.filter(({ passage }) => this.draft.fits(passage));
      const best = this.best(open, power);
      if (!best) return;
      // A last scrap of room is better left than filled with what is not worth its words.
      if (this.draft.room * 2 <= this.draft.budget.slack && this.gainOf(best) <= 0) return;
      if (this.draft.repeats(best.passage)) open.splice(open.indexOf(best), 1);
      else this.add(best);
    }
  }

  /** Tries the summary without one offer, refilled, and keeps the change if it is better. */
  exchange(dropped: Offer): boolean {
    const { value, draft } = this;
    const { room } = draft;
    this.remove(dropped);
    const kept = this.chosen.length;
    // With the rest fixed, the most gain that fits matters more than the most gain per word.
    this.fill(dropped, draft.budget.countsSentences ? 1 : 0);
    const shortens = draft.budget.countsSentences && draft.room > room;
    if (this.value > value + 1e-6 && !shortens) return true;
    for (const offer of this.chosen.slice(kept)) this.remove(offer);
    this.add(dropped);
    return false;
  }

  /** Puts the chosen passages back in order of what each adds to those before it. */
  rank(): void {
    const waiting = this.chosen.toReversed();
    for (const offer of waiting) this.remove(offer);
    while (waiting.length > 0) {
      const gains = waiting.map(
        (offer) => this.gainOf(offer) / this.draft.costOf(offer.passage) ** 0.5,
      );
      this.add(waiting.splice(Math.max(0, gains.indexOf(Math.max(...gains))), 1)[0]);
    }
  }

  private best(open: Offer[], exponent: number): Offer | undefined {
    let best: Offer | undefined;
    let bestRate = Number.NEGATIVE_INFINITY;
    for (const offer of open) {
      const rate = this.gainOf(offer) / this.draft.costOf(offer.passage) ** exponent;
      if (rate <= bestRate) continue;
      best = offer;
      bestRate = rate;
    }
    return best;
  }

  private gainOf({ items, bonus }: Offer): number {
    const { holders, weights } = this;
    let gain = bonus;
    for (let index = 0; index < items.length; index++) {
      if (holders[items[index]] === 0) gain += weights[items[index]];
    }
    return gain;
  }

  private add(offer: Offer): void {
    this.value += this.gainOf(offer);
    for (const item of offer.items) this.holders[item]++;
    this.chosen.push(offer);
    this.draft.add(offer.passage);
  }

  private remove(offer: Offer): void {
    this.draft.remove(offer.passage);
    this.chosen.splice(this.chosen.lastIndexOf(offer), 1);
    for (const item of offer.items) this.holders[item]--;
    this.value -= this.gainOf(offer);
  }
}
