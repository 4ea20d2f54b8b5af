import { CUE } from "../cues.ts";
import { cuesIn, nextPause, nextVerb, previousPause, setOf, someIn } from "../spans.ts";
import type { Word } from "../words.ts";
import { MEASURES_TIME, nameOf } from "./debts.ts";
import { type Break, LIMITED_WORDS } from "./verdict.ts";
import type { Weigh } from "./weigh.ts";

// What happened "in Varda on Monday" also happened, so most cuts leave a true statement. That fails
// under a ban, a record, a forecast or a denial, and where a part of a list passes for all of it.

const RULES =
  /^(?:allow|approv|authoriz|ban|bar|block|delay|end|exempt|extend|forb[ai]d|legaliz|lift|limit|mandat|oppos|outlaw|pardon|prevent|prohibit|protect|refus|remov|repeal|requir|restrict|scrap|suspend|waiv)(?:e|e?s|[nr]?ed|[nr]?ing|al|ation)?$/;
const RANKS = /^(?:first|second|third|record|best|worst|\w{3,}est)$/;
const SOME_ONLY = setOf("most some certain those people only children individuals");
const IN_LIST = setOf(
  "determiner noun plural either eithers adjective name number verb possessive",
);
const PLURAL = setOf("plural eithers");
/** In words: how far a list's "and" is looked for, and how long a short phrase is. */
const LIST_REACH = 14;
const PHRASE = 5;

/** The log-odds that a reader of the form believes something that its sentence does not say. */
export function misleadingOdds(broken: Break, weigh: Weigh): number {
  const { words, gap, spans } = broken;
  const next = words[gap].pause || nameOf(words[gap]);
  const signs = [
    ...(words[gap].pause ? signsAtPause(words, gap) : signsInPhrase(words, gap)),
    ...signsOfLoss(broken),
  ];
  let odds = weigh("bias", "", "") + weigh("next", next, "");
  for (const sign of signs) odds += weigh("sign", sign, "") + weigh("signNext", sign, next);
  return spans.length > 0 ? odds + weigh("resumed", words[gap].pause, "") : odds;
}

/** The names of the signs that hold. */
function holding(signs: Record<string, unknown>): string[] {
  return Object.keys(signs).filter((name) => signs[name]);
}

function signsInPhrase(words: Word[], gap: number): string[] {
  const first = previousPause(words, gap);
  const end = nextPause(words, gap);
  const cues = cuesIn(words, first, gap);
  const isRule = ({ text }: Word) => RULES.test(text);
  const isTime = ({ text }: Word) => MEASURES_TIME.test(text) || /^(?:time|history)$/.test(text);
  const isSince = ({ text }: Word, index: number) =>
    text === "since" || (text === "in" && someIn(words, index, index + PHRASE, isTime));
  return holding({
    denied: cues & CUE.negation,
    foretold: cues & CUE.future,
    scoped: cues & CUE.scope,
    ruled: someIn(words, first, gap, isRule),
    justRuled: someIn(words, Math.max(first, gap - LIMITED_WORDS), gap, isRule),
    rankedSince:
      someIn(words, first, gap, ({ text }) => RANKS.test(text)) && someIn(words, gap, end, isSince),
    someOnly: someIn(words, gap + 1, gap + 3, ({ text }) => SOME_ONLY.has(text)),
    barePlural: PLURAL.has(words[gap - 1].kind),
    afterTime: isTime(words[gap - 1]),
    losesTime: someIn(words, gap, gap + PHRASE, isTime),
    losesDeed: words.at(gap + 1)?.kind === "gerund",
    losesPhrase: nextVerb(words, gap, end) === end,
    nameless: !someIn(words, 0, gap, ({ kind }) => kind === "name"),
  });
}

function signsAtPause(words: Word[], gap: number): string[] {
  const [last, next] = [words[gap - 1], words[gap]];
  const endsItems = ({ isVerb, kind }: Word) => isVerb || /relative|that|conjunction/.test(kind);
  const reach = words.slice(gap + 1, gap + LIST_REACH);
  const place = reach.findIndex(endsItems);
  const isList = /^(?:and|or)$/.test(reach[place]?.text) && IN_LIST.has(next.kind);
  return holding({
    list: isList,
    evenList: isList && place < LIMITED_WORDS && (last.kind === "name") === (next.kind === "name"),
    otherwise: next.text === "or",
    figures: last.kind === "number" && next.kind === "number",
    resumesPhrase: words.at(nextPause(words, gap))?.kind === "preposition",
  });
}

function signsOfLoss({ words, gap, spans }: Break): string[] {
  const end = spans[0]?.first ?? words.length;
  const follows = (pattern: RegExp, test: (word: Word) => unknown) =>
    someIn(words, gap, end - 1, ({ text }, index) => pattern.test(text) && test(words[index + 1]));
  return holding({
    turns:
      follows(/^and$/, ({ text }) => text === "then" || text === "later") ||
      follows(/^(?:before|only)$/, ({ kind, text }) => kind === "gerund" || text === "for"),
    contrast: cuesIn(words, gap, end) & CUE.contrast,
    speaker: cuesIn(words, gap, end) & CUE.attribution,
    // "…Ann Lee, who died, according to her family" vouches for what was cut.
    vouchesForCut:
      spans.length > 0 &&
      someIn(words, gap, end, ({ kind, pause }) => pause && kind === "relative"),
  });
}
