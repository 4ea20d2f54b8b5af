import { TRAIT } from "../text/traits.ts";
import { CUE } from "./cues.ts";
import { type Outline, statementOf } from "./outline.ts";
import { cuesIn, nextPause, nextVerb, previousPause, type Span, setOf, someIn } from "./spans.ts";
import type { Word } from "./words.ts";

/**
 * Words without which earlier ones would mislead. A form that keeps the word at `from`, and breaks
 * off before the word at `cue`, must resume with the span.
 */
export interface Qualifier extends Span {
  from: number;
  cue: number;
  /** Whether the span makes sense after "…". When not, no form breaks off there. */
  canResume: boolean;
}

/** After these, "if" means "whether". */
const ASKS = /^(?:ask|clear|decide|determin|know|see|sure|unclear|wonder)/;
const CLAIM = /^(?:accusation|allegation|claim|report|rumou?r|speculation|suggestion)s?$/;
const INFINITIVE = setOf("verb either be noun");
const LEADS_CONDITION = setOf("only even but");
/** In words. With no grammar to go by, any last clause of half as many may be one. */
const SHORT_REMARK = 6;
/** How many words past a main verb a refutation still belongs to it: "has been proved false". */
const VERB_GROUP = 3;

/** A sentence's attribution, conditions, refutations and late negations, in order. */
export function qualifiersOf(outline: Outline, attribution: Span | undefined): Qualifier[] {
  const { words } = outline;
  const from = statementOf(outline);
  const qualifiers: Qualifier[] = [];
  if (attribution) qualifiers.push(speaker(words, attribution));
  else qualifiers.push(...closingRemark(outline, from));
  for (let cue = 1; cue < words.length; cue++) {
    const { cues } = words[cue];
    let qualifier: Qualifier | undefined;
    // "But only on Sundays", "only to collect their pets".
    const limits =
      cues & CUE.contrast && someIn(words, cue, cue + 2, ({ text }) => text === "only");
    if (cues & CUE.condition || limits) qualifier = condition(outline, cue);
    else if (cues & CUE.refutation || deniesAfterContrast(outline, cue))
      qualifier = refutation(outline, cue, from);
    else if (outline.endsWithVerb && cues & (CUE.negation | CUE.attribution))
      qualifier = closingVerb(words, cue);
    else if (cues & CUE.negation) qualifier = negation(outline, cue);
    if (!qualifier) continue;
    qualifier.canResume &&= !words[qualifier.first].isEnclosed;
    qualifiers.push(qualifier);
    if (cues & CUE.condition) qualifiers.push(...rivalVerb(words, qualifier));
  }
  return qualifiers.sort((a, b) => a.first - b.first);
}

/** What must follow a break at `gap`, or nothing when no form may break there. */
export function spansAfter(qualifiers: Qualifier[], gap: number): Span[] | undefined {
  const spans: Span[] = [];
  for (const { from, cue, first, end, canResume } of qualifiers) {
    if (gap <= from || gap > cue) continue;
    if (!canResume || gap >= first) return undefined;
    const previous = spans.at(-1);
    if (previous && first <= previous.end) previous.end = Math.max(previous.end, end);
    else spans.push({ first, end });
  }
  return spans;
}

/**
 * It follows any break at all, since the statement's own verb may have been missed. But in
 * "…and, according to a friend, will testify" or "…who, he said, fled", it vouches only for what comes after it.
 */
function speaker(words: Word[], span: Span): Qualifier {
  const leadsOn =
    (/conjunction|relative|that/.test(words[span.first - 1].kind) ||
      words[span.first].pause === "stop") &&
    span.end < words.length;
  return leadsOn
    ? { ...span, from: span.first - 1, cue: span.end, canResume: false }
    : { ...span, from: 0, cue: span.end - 1, canResume: true };
}

/** A short last clause may say whose claim it all is: "…, or so the governor believes". */
function closingRemark({ words, isParsed }: Outline, from: number): Qualifier[] {
  const end = words.length;
  const first = previousPause(words, end);
  const cues = cuesIn(words, first, end);
  // "They could stay" hedges only itself.
  const isOwnClause = words[first].isVerb || cues & CUE.future;
  const qualifies = isParsed
    ? cues & (CUE.attribution | (isOwnClause ? 0 : CUE.hedge))
    : end - first <= SHORT_REMARK / 2;
  const isRemark =
    first > from && end - first <= SHORT_REMARK && qualifies && !words[first].isEnclosed;
  return isRemark ? [{ first, end, from, cue: end - 1, canResume: true }] : [];
}

/** A condition governs the nearest verb before it or, when a comma sets it off, all that precedes it. */
function condition(outline: Outline, cue: number): Qualifier | undefined {
  const { words } = outline;
  if (ASKS.test(words[cue - 1].text)) return undefined;
  // A relative clause is passed over, unless it has the only "would" or "could".
  const modal = words.findIndex(({ cues }) => cues & CUE.future);
  let from = cue - 1;
  const isLimited = ({ isVerb, kind }: Word) =>
    words[cue].text === "until" && (isVerb || kind === "gerund");
  while (from > 0 && from !== modal && !isGoverned(words[from]) && !isLimited(words[from])) from--;
  const first = LEADS_CONDITION.has(words[cue - 1].text) ? cue - 1 : cue;
  if (words[first].pause) from = Math.min(from, statementOf(outline));
  // In "promised that, if it rains, …" it governs only what follows.
  if (words[first - 1]?.kind === "that") from = first;
  // "Delayed until Friday a ruling" has all of its condition in the day.
  const isDeadline = words[cue + 1]?.kind === "day" && words[cue + 2]?.kind === "determiner";
  const end = isDeadline ? cue + 2 : nextPause(words, cue);
  return { first, end, from, cue: end - 1, canResume: true };
}

/** In "refused a plea that allows camping if…", cutting "allows" would hang the condition on "refused". */
function rivalVerb(words: Word[], condition: Qualifier): Qualifier[] {
  const { from, first } = condition;
  if (words[first].pause) return [];
  const mayGovern = (index: number) =>
    words[index].isVerb || (words[index - 1].kind === "to" && INFINITIVE.has(words[index].kind));
  const cue = words.findLastIndex((_, index) => index > from && index < first && mayGovern(index));
  return cue < 0 ? [] : [{ ...condition, cue, canResume: false }];
}

function isGoverned({ isVerb, awaited, kind, pause }: Word): boolean {
  return isVerb ? !/^(?:wh|that)/.test(awaited) : kind === "gerund" && pause !== "";
}

/** "He was arrested, but was not charged". */
function deniesAfterContrast({ words, isParsed }: Outline, cue: number): boolean {
  const before = cuesIn(words, Math.max(0, cue - VERB_GROUP), cue);
  return isParsed && (words[cue].cues & CUE.negation) !== 0 && (before & CUE.contrast) !== 0;
}

/** "The claim that … is false", and "…, which he denies". */
function refutation(
  { words, isParsed, main }: Outline,
  cue: number,
  from: number,
): Qualifier | undefined {
  const end = nextPause(words, cue);
  if (isParsed && main <= cue && cue <= main + VERB_GROUP)
    return { first: main, end, from, cue, canResume: true };
  // In "false alarms" it describes a thing, and takes nothing back.
  const describes =
    cue + 1 < end &&
    /noun|plural|either/.test(words[cue + 1].kind) &&
    !/past|verb|gerund/.test(words[cue].kind);
  if (describes) return undefined;
  let first = cue;
  while (first > 0 && !words[first].pause && !(words[first].cues & CUE.contrast)) first--;
  if (first > Math.max(from, main) && words[first].kind !== "gerund") {
    // "…, but not her son" contrasts with the words just before it, which a break would cut.
    const isElliptic = isParsed && words[cue].text === "not" && nextVerb(words, first, end) === end;
    return { first, end, from, cue, canResume: !isElliptic };
  }
  // In the statement's own clause, English shows whether it is the verb's: "… turned out to be false".
  if (!isParsed) return { first: cue - 1, end, from, cue, canResume: true };
  return cue + 1 === end && first <= from
    ? { first: cue, end, from, cue, canResume: false }
    : undefined;
}

/** Whether the subject is itself a claim, which the rest may take back: "Reports that he fled…". */
export function opensWithClaim({ words, isParsed }: Outline): boolean {
  const end = Math.min(nextVerb(words, 1, words.length), nextPause(words, 0));
  return isParsed && someIn(words, 0, end, ({ text }) => text === "that" || CLAIM.test(text));
}

/** A negation follows its verb closely: "will not", "ne veut pas". */
function negation(outline: Outline, cue: number): Qualifier {
  const { words } = outline;
  if (opensWithClaim(outline) && words[cue - 1].traits & TRAIT.stop)
    return { first: cue - 1, end: nextPause(words, cue), from: 0, cue, canResume: true };
  const from = Math.max(cue - 2, previousPause(words, cue + 1));
  return { first: cue, end: cue + 1, from, cue, canResume: false };
}

/** In German or Japanese, the end of a clause may negate or attribute all of it. */
function closingVerb(words: Word[], cue: number): Qualifier {
  const start = previousPause(words, cue + 1);
  const from = words[start].cues & CUE.opener ? start : 0;
  return { first: cue, end: nextPause(words, cue), from, cue, canResume: true };
}
