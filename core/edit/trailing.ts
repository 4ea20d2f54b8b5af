import type { Analysis, Sentence } from "../text/analysis.ts";
import { type Aside, cutOf, lossOf } from "./asides/aside.ts";
import { asidesOf } from "./asides/index.ts";
import { attributionOf, shortened } from "./attribution.ts";
import { cutsOfBreak, guessedFaults, lossOfBreak } from "./breaks.ts";
import { type Form, withCuts } from "./form.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { opensWithClaim, type Qualifier, qualifiersOf, spansAfter } from "./qualifiers.ts";
import { WORTH_OF_END } from "./shorter.ts";
import { nextVerb, type Span, widthOf } from "./spans.ts";

/** What is left of a budget. Either may be infinite. */
export interface Room {
  words: number;
  characters: number;
}

/** Drop these asides, break off at this gap, and resume with these spans. */
interface Plan {
  dropped: Aside[];
  gap: number;
  spans: Span[];
  loss: number;
}

/** What a form loses by breaking off before it says what happened. */
const NO_NEWS = 2;
const NO_VERB = 4;
const FEWEST_WORDS = 4;
/** Of two sound breaks, readers want the later one. So lost words count this much more between them. */
const EARLINESS = 1.5;
/** An attribution that takes more of the room than this is shortened. */
const CROWDING = 1 / 4;
/** When no plan fits once it is worded, the search is repeated in this share of the room. */
const RETREAT = 0.9;

/** The best form within the room that breaks off at a phrase with "…". */
export function trailingForm(
  analysis: Analysis,
  sentence: Sentence,
  base: Form,
  room: Room,
): Form | undefined {
  const outline = outlineOf(analysis, sentence);
  const { words } = outline;
  if (words.length < 2) return undefined;
  // Plans are measured roughly, in the sentence's characters, and then worded to make sure.
  const perWord = base.text.length / base.words;
  const spared = widthOf(words, 0, words.length) - base.text.length;
  let width = Math.min(room.characters, (room.words + 1) * perWord) + spared;
  while (width > 0) {
    const plans = plansWithin(outline, base, width, perWord);
    for (const { dropped, gap, spans, loss } of plans) {
      const cuts = dropped
        .map((aside) => cutOf(words, aside))
        .concat(cutsOfBreak(outline, gap, spans));
      const form = withCuts(analysis, sentence, base, cuts, loss);
      if (form.text.length <= room.characters && form.words <= room.words) return form;
    }
    width = plans.length === 0 ? 0 : width * RETREAT;
  }
  return undefined;
}

/** What a form of this width may have to resume with. */
export function qualifiersWithin(outline: Outline, width: number): Qualifier[] {
  const attribution = attributionOf(outline);
  const crowds =
    attribution && widthOf(outline.words, attribution.first, attribution.end) > width * CROWDING;
  return qualifiersOf(outline, crowds ? shortened(outline, attribution) : attribution);
}

/** Best first. */
function plansWithin(outline: Outline, base: Form, width: number, perWord: number): Plan[] {
  const { words } = outline;
  const total = widthOf(words, 0, words.length);
  const perCharacter = WORTH_OF_END / total;
  const asides = asidesOf(outline, base);
  const qualifiers = qualifiersWithin(outline, width);
  const reach = asides.reduce((sum, { first, end }) => sum + widthOf(words, first, end), width);
  const isAboutClaim = opensWithClaim(outline);
  const plans: Plan[] = [];
  let least = Number.POSITIVE_INFINITY;
  for (let gap = words.length - 1; gap > 0; gap--) {
    const last = words[gap - 1];
    let used = last.column + last.end - last.start + 1;
    if (used > reach || words[gap].isEnclosed || isCut(base, last.end)) continue;
    const spans = spansAfter(qualifiers, gap);
    // "Reports that he fled…, police said." reads as if police had said so.
    if (!spans || (isAboutClaim && isSpliced(outline, gap, spans))) continue;
    for (const { first, end } of spans) used += widthOf(words, first, end) + 1;
    const unused = total - used;
    const earliness = outline.isParsed ? EARLINESS * perCharacter * unused : 0;
    if (perCharacter * unused + earliness > least) break;
    const dropped: Aside[] = [];
    let loss = lossOfNews(outline, gap, spans);
    for (const aside of asides) {
      if (used <= width || aside.end >= gap) continue;
      dropped.push(aside);
      used -= widthOf(words, aside.first, aside.end);
      loss += lossOf(words, aside);
    }
    if (used > width) continue;
    loss += perCharacter * unused;
    const most = least - earliness;
    if (loss > most) continue;
    loss += outline.isParsed
      ? lossOfBreak(outline, gap, spans, most - loss)
      : perCharacter * perWord * guessedFaults(words, gap, spans);
    if (loss >= most) continue;
    least = loss + earliness;
    plans.push({ dropped, gap, spans, loss });
  }
  return plans.reverse();
}

/** Whether the main verb goes and something after it stays: "The man who fled…, police said." */
function isSpliced({ main }: Outline, gap: number, [resumed]: Span[]): boolean {
  return gap <= main && main < resumed?.first;
}

function lossOfNews(outline: Outline, gap: number, spans: Span[]): number {
  const { words, main } = outline;
  if (gap <= main && spans[0]?.first === main) return 0;
  if (isSpliced(outline, gap, spans) || gap < FEWEST_WORDS) return NO_NEWS + NO_VERB;
  // "The agency said on Tuesday…" has its main verb, and still no news.
  const { awaited } = words[gap];
  const awaitsClaim =
    awaited === "said" || (awaited === "that" && words[main + 1]?.kind === "that");
  const verb = awaitsClaim ? nextVerb(words, main + 1, words.length) : main;
  const told = verb < words.length ? verb : main;
  return gap < Math.min(told + 2, words.length - 1) ? NO_NEWS : 0;
}

/** Whether the word that ends at `offset` is gone from the form. */
function isCut({ cuts }: Form, offset: number): boolean {
  return (
    cuts?.some(({ start, end, by }) => start < offset && (by ? offset < end : offset <= end)) ??
    false
  );
}
