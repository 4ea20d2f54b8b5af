import { CUE } from "./cues.ts";
import { type Outline, statementOf } from "./outline.ts";
import { nextPause, pausesAt, previousPause, type Span } from "./spans.ts";
import type { Word } from "./words.ts";

/**
 * Words without which earlier ones would mislead. A form that keeps the word at `from`, and breaks
 * off before the word at `cue`, must go on with the span.
 */
export interface Qualifier extends Span {
  from: number;
  cue: number;
  /** Whether the span can follow an ellipsis. When not, no form breaks off there. */
  canFollow: boolean;
}

/** The attribution, conditions, refutations and late negations of a sentence, in order. */
export function qualifiersOf(
  outline: Outline,
  attribution: Span | undefined,
  endsWithVerb: boolean,
): Qualifier[] {
  const { words } = outline;
  const statement = statementOf(outline);
  const qualifiers: Qualifier[] = [];
  if (attribution)
    qualifiers.push({ ...attribution, from: statement, cue: attribution.end - 1, canFollow: true });
  for (let cue = 1; cue < words.length; cue++) {
    const { cues } = words[cue];
    let qualifier: Qualifier | undefined;
    if (cues & CUE.condition) qualifier = condition(outline, cue);
    else if (cues & CUE.refutation) qualifier = refutation(outline, cue, statement);
    else if (cues & CUE.negation) qualifier = negation(words, cue, endsWithVerb);
    if (qualifier) qualifiers.push(qualifier);
  }
  return qualifiers.sort((a, b) => a.first - b.first);
}

/** After these, "if" means "whether". */
const ASKS = /^(?:ask|clear|decide|determin|know|see|sure|unclear|wonder)/;

/** A condition governs the nearest verb before it that is in no relative clause. */
function condition({ words, isParsed }: Outline, cue: number): Qualifier | undefined {
  if (ASKS.test(words[cue - 1].text)) return undefined;
  let from = cue - 1;
  const governs = ({ isVerb, awaited, kind, pause }: Word) =>
    (isVerb && !/^(?:wh|that)/.test(awaited)) || (kind === "gerund" && pause !== "");
  while (from > 0 && !governs(words[from])) from--;
  if (isParsed && !governs(words[from])) return undefined;
  const first = /^(?:only|even|but|on)$/.test(words[cue - 1].text) ? cue - 1 : cue;
  return { first, end: nextPause(words, cue), from, cue, canFollow: !words[first].isEnclosed };
}

/** "The claim that … is false", and "…, which he denies". */
function refutation(
  { words, isParsed, main }: Outline,
  cue: number,
  from: number,
): Qualifier | undefined {
  let first = previousPause(words, cue + 1);
  const end = nextPause(words, cue);
  for (let index = cue - 1; index > first; index--)
    if (words[index].cues & CUE.contrast) first = index;
  if (!isParsed)
    return {
      first: first || Math.max(cue - 1, 1),
      end,
      from,
      cue,
      canFollow: !words[first || cue - 1].isEnclosed,
    };
  if (main <= cue && cue <= main + 3)
    return { first: main, end, from, cue, canFollow: !words[main].isEnclosed };
  const opensClause = first > from && words[first].kind !== "gerund";
  return opensClause ? { first, end, from, cue, canFollow: true } : undefined;
}

/** A negation follows its verb: at once in "will not" and "ne veut pas", and far off in German or Japanese. */
function negation(words: Word[], cue: number, endsWithVerb: boolean): Qualifier {
  const start = previousPause(words, cue + 1);
  const end = nextPause(words, cue);
  if (!endsWithVerb)
    return {
      first: cue,
      end,
      from: pausesAt(words, cue) ? cue : Math.max(cue - 2, start),
      cue,
      canFollow: false,
    };
  const from = words[start].cues & CUE.opener ? start : 0;
  return { first: cue, end, from, cue, canFollow: !words[cue].isEnclosed };
}
