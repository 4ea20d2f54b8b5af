import { TRAIT } from "../../text/traits.ts";
import { CUE } from "../cues.ts";
import { cuesIn, nextVerb, type Span, someIn } from "../spans.ts";
import type { Word } from "../words.ts";
import { opensAnyClause } from "./clauses.ts";
import { lastVerb, nameOf, oddsOfDebts } from "./debts.ts";
import type { Weigh } from "./weigh.ts";

/** A sentence that stops short at `gap`, and resumes with the spans. */
export interface Break {
  words: Word[];
  main: number;
  gap: number;
  spans: Span[];
  /** The log-odds that the gap ends a phrase, whatever else the form keeps or loses. */
  phraseOdds: number;
}

/** How far a word such as "first" reaches: "the first states to approve same-sex marriage". */
export const LIMITED_WORDS = 7;
/** Log-odds from -5 to 3. */
const GRADES = Array.from({ length: 17 }, (_, step) => step / 2 - 5).map((grade) => ({
  grade,
  name: `${grade}`,
}));
const CUES = Object.entries(CUE);

/** The log-odds that an editor would print the whole form: it is grammatical, true, and has its news. */
export function verdictOdds(broken: Break, weigh: Weigh): number {
  const { words, main, gap, spans, phraseOdds } = broken;
  const end = spans[0]?.first ?? words.length;
  const pastMain = gap - main < 5 ? Math.max(-1, gap - main) : 4 + Math.min(4, (gap - main) >> 2);
  let odds =
    weigh("pastMain", `${pastMain}`, "") +
    weigh("share", `${Math.floor((8 * gap) / end)}`, "") +
    weigh("length", `${Math.min(gap >> 2, 8)}`, "") +
    curve("phrase", phraseOdds, weigh) +
    curve("mainKept", likeliestMain(words.slice(0, gap)), weigh) +
    curve("mainLost", likeliestMain(words.slice(gap, end)), weigh) +
    oddsOfLastPhrase(words, gap, weigh) +
    oddsOfOwedVerb(words, gap, end, weigh) +
    oddsOfDebts(words, gap, end, weigh) +
    oddsOfCues(words, gap, end, weigh);
  // What is cut in mid-phrase reads worse when something follows it.
  if (spans.length > 0) odds += weigh("resumed", words[gap].pause || nameOf(words[gap]), "");
  for (const span of spans) odds += oddsOfSpan(words, main, span, weigh);
  return odds;
}

/** A step for each grade that some log-odds reach, so that the weights trace a curve. */
function curve(feature: string, odds: number, weigh: Weigh): number {
  let sum = 0;
  for (const { grade, name } of GRADES) if (grade <= odds) sum += weigh(feature, name, "");
  return sum;
}

function likeliestMain(words: Word[]): number {
  return words.reduce((most, { mainOdds }) => Math.max(most, mainOdds), Number.NEGATIVE_INFINITY);
}

function oddsOfLastPhrase(words: Word[], gap: number, weigh: Weigh): number {
  const kept = words.slice(0, gap);
  const next = words[gap].pause || nameOf(words[gap]);
  const opener = kept.findLast((word) => isStop(word) && !/determiner|possessive/.test(word.kind));
  const verb = lastVerb(words, gap);
  return (
    weigh("next", next, "") +
    weigh("last", words[gap - 1].kind, words[gap].pause) +
    weigh("opener", opener?.text ?? "", "") +
    weigh("openerNext", opener?.kind ?? "", next) +
    weigh("stopNext", kept.findLast(isStop)?.text ?? "", next) +
    weigh("verb", kept[verb]?.text ?? "", "") +
    weigh("pastVerb", `${Math.min(gap - verb, 6)}`, next)
  );
}

/** A verb past the gap may be the one that a kept subject waits for. */
function oddsOfOwedVerb(words: Word[], gap: number, end: number, weigh: Weigh): number {
  const verb = nextVerb(words, gap, end);
  const { awaited } = words[gap];
  if (verb === end) return weigh("owed", "none", awaited);
  const mayOpen = (word: Word) => opensAnyClause(word) || word.kind === "conjunction";
  const footing = someIn(words, gap, verb, mayOpen) ? "bound" : "free";
  const isApart = someIn(words, gap, verb + 1, ({ pause }) => pause);
  return (
    weigh("owed", footing, awaited) +
    weigh("owedAny", footing, `${awaited !== ""}`) +
    weigh("owedKind", footing, words[verb].kind) +
    weigh("owedPause", footing, `${isApart} ${words[verb].pause}`)
  );
}

function oddsOfCues(words: Word[], gap: number, end: number, weigh: Weigh): number {
  const lost = cuesIn(words, gap, end);
  const kept = cuesIn(words, 0, gap);
  const near = cuesIn(words, Math.max(0, gap - LIMITED_WORDS), gap);
  const atPause = `${words[gap].pause !== ""}`;
  let odds = 0;
  for (const [name, cue] of CUES) {
    if (lost & cue) odds += weigh("lost", name, "");
    if (kept & cue) odds += weigh(near & cue ? "near" : "kept", name, atPause);
  }
  return odds;
}

function oddsOfSpan(words: Word[], main: number, { first, end }: Span, weigh: Weigh): number {
  const cues = cuesIn(words, first, end);
  const role = cues & CUE.attribution && !(cues & CUE.condition) ? "speaker" : "other";
  const following = words.at(end);
  return (
    weigh("span", role, words[first].pause) +
    weigh("spanAny", role, `${first <= main && main < end}`) +
    weigh("spanStart", role, words[first].isVerb ? "tensed" : nameOf(words[first])) +
    weigh("spanEnd", role, following?.pause || (following?.kind ?? "none"))
  );
}

function isStop({ traits }: Word): boolean {
  return (traits & TRAIT.stop) !== 0;
}
