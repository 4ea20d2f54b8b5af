import type { Analysis, Sentence } from "../text/analysis.ts";
import { ABSENT } from "../text/key-table.ts";
import { TRAIT } from "../text/traits.ts";
import { foldWord, keyOfWord } from "../text/words.ts";

/** A number in a sentence. */
export interface Figure {
  sentence: Sentence;
  token: number;
  /** The same for equal numbers, however they are written: the term of the digits, if there is one. */
  value: number;
}

/** In tokens. Anything longer is a table or a list, whose figures would be slow to compare. */
const LONGEST_STATEMENT = 300;

/** The figures of a sentence. Dates and years are not figures. */
export function figuresOf(analysis: Analysis, sentence: Sentence): Figure[] {
  if (sentence.endToken - sentence.firstToken > LONGEST_STATEMENT) return [];
  const figures = spelledFiguresOf(analysis, sentence);
  if (!(sentence.traits & TRAIT.number)) return figures;
  const { tokens, terms } = analysis;
  for (let token = sentence.firstToken; token < sentence.endToken; token++) {
    const value = tokens.terms[token];
    if (terms.traits[value] & TRAIT.number && !isDate(analysis, sentence, token)) {
      figures.push({ sentence, token, value });
    }
  }
  return figures;
}

/** How large a figure is, or NaN for "dozens". */
export function amountOf({ tokens, language }: Analysis, { sentence, token }: Figure): number {
  const { source } = sentence;
  const [start, end] = [tokens.starts[token], tokens.ends[token]];
  const spelled = language.rules.numeralsIn?.(source.slice(start, end + 8)).at(0);
  const amount = Number(language.stem(foldWord(source, start, end)));
  return Number.isNaN(amount) && spelled ? spelled.amount : amount;
}

/** Chinese numerals are cut into words like any other characters, so they are read from the text. */
function spelledFiguresOf({ tokens, terms, language }: Analysis, sentence: Sentence): Figure[] {
  const { numeralsIn } = language.rules;
  if (!numeralsIn) return [];
  let token = sentence.firstToken;
  return numeralsIn(sentence.source.slice(sentence.start, sentence.end)).map(
    ({ index, amount }) => {
      while (token + 1 < sentence.endToken && tokens.ends[token] <= sentence.start + index) token++;
      const term = terms.byForm.get(keyOfWord(`${amount}`));
      return { sentence, token, value: term === ABSENT ? -1 - amount : term };
    },
  );
}

function isDate(analysis: Analysis, sentence: Sentence, token: number): boolean {
  const { starts, ends } = analysis.tokens;
  const isYear =
    ends[token] - starts[token] === 4 &&
    /^(19|20)\d\d/.test(sentence.source.slice(starts[token], ends[token]));
  return isYear || isMonth(analysis, sentence, token - 1) || isMonth(analysis, sentence, token + 1);
}

/** "3 May" and "3日", but not "3 weeks". */
function isMonth({ tokens, terms }: Analysis, sentence: Sentence, token: number): boolean {
  if (token < sentence.firstToken || token >= sentence.endToken) return false;
  const isCalendar = (terms.traits[tokens.terms[token]] & TRAIT.calendar) !== 0;
  return isCalendar && !/[a-z]/.test(sentence.source[tokens.starts[token]]);
}
