import { type Analysis, byDocument, neighbourOf, type Sentence, textOf } from "../text/analysis.ts";
import { ALPHANUMERIC, CLOSING, isAt, LOWER, QUOTE, SPACE, TERMINAL } from "../text/characters.ts";
import { tidy } from "../text/tidy.ts";
import { TRAIT } from "../text/traits.ts";
import { startOfCaption } from "./captions.ts";

const BYLINE = /^By (\p{Lu}\S+,? (and )?){1,7}\p{Lu}\S+$/u;

const NOTE = /^\W*(editor.s note|correction|clarification|copyright|©)/i;
/** In sentences. */
export const LONGEST_NOTE = 5;
/** In words. */
const LONGEST_HEADING = 16;
/** In letters. */
const LONGEST_PLAIN_WORD = 6;
/** So many full stops, or one in so many lines, show that the writer uses them. */
const SOME_SENTENCES = 3;
const OPENING_TOKENS = 6;
/** Patterns read only this much of a sentence, in characters. */
const PATTERN_REACH = 600;

/** Why a sentence is no part of the story. */
export type Flaw = "boilerplate" | "heading" | "fragment";
/** Per sentence. */
export type Flaws = readonly (Flaw | undefined)[];

/** Finds what is no sentence of the story: captions, pleas, headings and broken pieces. */
export function findFlaws(analysis: Analysis): Flaws {
  const flaws: (Flaw | undefined)[] = [];
  for (const sentences of byDocument(analysis.sentences)) {
    // Where a writer never uses full stops or capitals, their lack is a style and not a flaw.
    const unfinished = sentences.map(isUnfinished);
    const finished = unfinished.filter((lacksStop) => !lacksStop).length;
    const punctuated = finished >= Math.min(SOME_SENTENCES, sentences.length / SOME_SENTENCES);
    const lowerCase = sentences.map(startsInLowerCase);
    const cased = share(lowerCase) < 1 / 2;
    sentences.forEach((sentence, index) => {
      const needsStop = punctuated || leadsIn(analysis, sentence);
      const isBroken = needsStop && unfinished[index] && !lacksOnlyStop(analysis, sentence);
      flaws.push(flawOf(sentence, isBroken, cased && lowerCase[index]));
      if (continuesNote(analysis, sentence, flaws)) flaws[sentence.index] = "boilerplate";
      const isSuspect = unfinished[index] || hasHint(analysis, sentence);
      if (isSuspect || sentence.source[sentence.start] === "©") {
        flaws.fill("boilerplate", startOfBoilerplate(analysis, sentence));
      }
    });
  }
  return flaws;
}

/** Whether it is a lead whose writer forgot the full stop. A standfirst has none either, but names no day. */
export function lacksOnlyStop(analysis: Analysis, sentence: Sentence): boolean {
  return (
    (sentence.traits & TRAIT.weekday) !== 0 &&
    sentence.words > LONGEST_HEADING &&
    isAt(sentence.source, sentence.end - 1, ALPHANUMERIC) &&
    !neighbourOf(analysis, sentence, -1) &&
    neighbourOf(analysis, sentence, 1) !== undefined
  );
}

/** Whether it is an unfinished line that only announces what stands under it. */
export function leadsIn({ sentences }: Analysis, sentence: Sentence): boolean {
  return sentences.at(sentence.index + 1)?.leadIn === sentence && isUnfinished(sentence);
}

/** An editor's note, a correction or a copyright notice goes on to the end of its paragraph, if that is a short one. */
function continuesNote({ sentences }: Analysis, { index }: Sentence, flaws: Flaws): boolean {
  let first = index;
  while (!sentences[first].opensParagraph && flaws[first - 1] === "boilerplate") first--;
  if (first === index || !sentences[first].opensParagraph) return false;
  const isShort = sentences
    .slice(first, first + LONGEST_NOTE)
    .some(({ closesParagraph }) => closesParagraph);
  return isShort && NOTE.test(textOf(sentences[first]));
}

function flawOf(sentence: Sentence, unfinished: boolean, lowerCase: boolean): Flaw | undefined {
  const isLine = sentence.opensParagraph && sentence.closesParagraph;
  if (isLine && sentence.words <= LONGEST_HEADING) {
    if (sentence.source.startsWith("By ", sentence.start) && BYLINE.test(textOf(sentence))) {
      return "boilerplate";
    }
    if (unfinished) return "heading";
  }
  const isEmpty = sentence.endEntry === sentence.firstEntry;
  return unfinished || lowerCase || isEmpty ? "fragment" : undefined;
}

/** "Left" and "read" are mostly plain prose. They hint only near the start or beside punctuation. */
function hasHint({ tokens, terms }: Analysis, sentence: Sentence): boolean {
  if (!(sentence.traits & TRAIT.boilerplateHint)) return false;
  const { source, firstToken, endToken } = sentence;
  const { starts, ends } = tokens;
  for (let token = firstToken; token < endToken; token++) {
    if (!(terms.traits[tokens.terms[token]] & TRAIT.boilerplateHint)) continue;
    const [start, end] = [starts[token], ends[token]];
    const isPlain = end - start <= LONGEST_PLAIN_WORD && isAt(source, start, LOWER);
    const isInFlow = isAt(source, start - 1, SPACE) && isAt(source, end, SPACE);
    if (!isPlain || !isInFlow || token - firstToken < OPENING_TOKENS) return true;
  }
  return false;
}

/** The index of the first sentence of the plea or caption that ends here; past it, if none does. */
function startOfBoilerplate({ sentences, language }: Analysis, sentence: Sentence): number {
  const { boilerplate, boilerplateWithin } = language.rules;
  const text = tidy(textOf(sentence).slice(0, PATTERN_REACH));
  const isBoilerplate = text[0] === "©" || boilerplate?.test(text) || boilerplateWithin?.test(text);
  return startOfCaption(sentences, sentence, text) ?? sentence.index + (isBoilerplate ? 0 : 1);
}

export function isUnfinished({ source, start, end, closesParagraph }: Sentence): boolean {
  if (!closesParagraph) return false;
  let last = end - 1;
  while (
    last > start &&
    (isAt(source, last, QUOTE | CLOSING | SPACE) || "'’".includes(source[last]))
  ) {
    last--;
  }
  if (source[end - 1] === "]") return false;
  const trailsOff = source[last] === "…" || source.startsWith("...", last - 2);
  return (
    !(isAt(source, last, TERMINAL) || source[last] === "\u037e") || (trailsOff && last === end - 1)
  );
}

/** "eBay" is no sign of a lost beginning. */
function startsInLowerCase({ source, start }: Sentence): boolean {
  if (",;)".includes(source[start])) return true;
  return isAt(source, start, LOWER) && !/\p{Lu}/u.test(source.slice(start, start + 4));
}

function share(flags: boolean[]): number {
  return flags.filter(Boolean).length / flags.length;
}
