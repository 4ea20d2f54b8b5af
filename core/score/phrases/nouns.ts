import { WORD_CLASS } from "../../model/model.ts";
import { type Sentence, traitsAt } from "../../text/analysis.ts";
import { english } from "../../text/languages/english.ts";
import { french, italian, portuguese, spanish } from "../../text/languages/european.ts";
import { TRAIT } from "../../text/traits.ts";
import {
  classOf,
  commonest,
  hasCapital,
  isHyphenated,
  NEVER_KEY,
  oneOf,
  type Phrase,
  runsOn,
  type Text,
  widened,
} from "./phrase.ts";

/** In tokens, besides what hyphens add. */
const LONGEST_PHRASE = 3;
const NEARLY_ALL = 0.75;
const WITH_ARTICLES = [english, french, italian, portuguese, spanish];
const isArticle =
  oneOf(`a an the s its his her their le la les l un une des du au aux el los las una del il lo gli
  i della dei o os as um uma do da`);
/** The model counts these as neither noun nor verb, like adjectives. */
const isPreposition = oneOf("amid beyond inside like near outside past plus throughout unlike");

const precedesVerb = oneOf("to will would not can could should may might must");

/** What an English word's ending shows. It overrules a model, which classes a word by its stem. */
const ENDING = { none: 0, plural: 1, modifier: 2, verbOrAdverb: 3 };
const NOUN = /(?<=\w(?:[st]ion|ment|ity|ness|ance|ence)s?)/y;
const MODIFIER = /(?<=\w(?:ing|ive|ize|ous|ful|ical|onal|able))/y;

/** The noun phrase in which some uses of a common word stand, if they stand in any. */
export function nounPhraseOf(text: Text, uses: Phrase[]): Phrase | undefined {
  const completed: Phrase[] = [];
  for (const use of uses) {
    const phrase = withHead(text, use);
    if (isNounPhrase(text, phrase)) completed.push(phrase);
  }
  // A word that is a verb more often than not is no keyword.
  if (completed.length * 2 < uses.length) return undefined;
  let phrases = commonest(text, completed);
  const least = Math.max(2, phrases.length / 2.5);
  const modifies = (sentence: Sentence, token: number) =>
    isPlainWord(text, sentence, token) && !isPreposition(text, sentence, token);
  // With a model, `withHead` has already gone to the right.
  for (let step = text.model ? -1 : 1; step >= -1; step -= 2) {
    while (phrases[0].last - phrases[0].first + 1 < LONGEST_PHRASE) {
      const wider = widened(text, phrases, step, least, modifies);
      if (!wider) break;
      phrases = wider;
    }
  }
  const phrase = withHyphens(text, phrases[0]);
  const needsArticle =
    !text.model && phrase.first === phrase.last && WITH_ARTICLES.includes(text.language.rules);
  return needsArticle && !uses.some((use) => followsArticle(text, use)) ? undefined : phrase;
}

/** The phrase that a name begins, when it never stands alone: "Swedish citizen". */
export function modifiedBy(text: Text, uses: Phrase[]): Phrase | undefined {
  if (uses.length < 2) return undefined;
  const phrases = uses.map((use) => withHead(text, use)).filter(({ first, last }) => last > first);
  if (phrases.length >= uses.length * NEARLY_ALL) return commonest(text, phrases)[0];
  const least = Math.max(2, uses.length * NEARLY_ALL);
  return text.model
    ? undefined
    : widened(text, uses, 1, least, (sentence, token) => isPlainWord(text, sentence, token))?.[0];
}

/** A use with the nouns that it modifies, as far as a model can tell them. */
function withHead(text: Text, use: Phrase): Phrase {
  const { sentence, first } = use;
  let last = first;
  while (text.model && last - first + 1 < LONGEST_PHRASE && runsOn(text, last + 1)) {
    if (traitsAt(text, last + 1) & NEVER_KEY || hasCapital(text, last + 1)) break;
    if (!isNoun(text, sentence, last + 1) || endingOf(text, sentence, last) === ENDING.plural)
      break;
    last++;
  }
  return last === first ? use : { sentence, first, last };
}

function isNounPhrase(text: Text, phrase: Phrase): boolean {
  const { sentence, first, last } = phrase;
  const followsStopWord = runsOn(text, first) && traitsAt(text, first - 1) & TRAIT.stop;
  if (last > first) return endingOf(text, sentence, first) !== ENDING.verbOrAdverb;
  if (isNoun(text, sentence, last))
    return !(followsStopWord && precedesVerb(text, sentence, first - 1));
  // "The meeting" and "a rally" are nouns after all.
  const endsPhrase = !runsOn(text, last + 1) || (traitsAt(text, last + 1) & NEVER_KEY) !== 0;
  return endsPhrase && followsArticle(text, phrase);
}

function followsArticle(text: Text, { sentence, first }: Phrase): boolean {
  return runsOn(text, first) && isArticle(text, sentence, first - 1);
}

function isNoun(text: Text, sentence: Sentence, token: number): boolean {
  if (classOf(text, text.tokens.terms[token]) === WORD_CLASS.noun)
    return endingOf(text, sentence, token) <= ENDING.plural;
  NOUN.lastIndex = text.tokens.ends[token];
  return NOUN.test(sentence.source);
}

/** Whether a token may be a noun or an adjective, and is no name. */
function isPlainWord(text: Text, sentence: Sentence, token: number): boolean {
  if (traitsAt(text, token) & NEVER_KEY || hasCapital(text, token)) return false;
  return (
    classOf(text, text.tokens.terms[token]) !== WORD_CLASS.verb &&
    endingOf(text, sentence, token) !== ENDING.verbOrAdverb
  );
}

function endingOf({ language, tokens }: Text, { source }: Sentence, token: number): number {
  if (language.rules !== english) return ENDING.none;
  const end = tokens.ends[token];
  const last = source[end - 1];
  const second = source[end - 2];
  if (last === "s" && second !== "u") return second === "s" ? ENDING.none : ENDING.plural;
  if (last === "y") return second === "l" ? ENDING.verbOrAdverb : ENDING.none;
  if (last === "d")
    return second === "e" && source[end - 3] !== "e" ? ENDING.verbOrAdverb : ENDING.none;
  if (last !== "g" && last !== "e" && last !== "l" && last !== "s") return ENDING.none;
  MODIFIER.lastIndex = end;
  return MODIFIER.test(source) ? ENDING.modifier : ENDING.none;
}

function withHyphens(text: Text, phrase: Phrase): Phrase {
  let { sentence, first, last } = phrase;
  while (isHyphenated(text, sentence, first) && phrase.first - first < LONGEST_PHRASE) first--;
  while (isHyphenated(text, sentence, last + 1) && last - phrase.last < LONGEST_PHRASE) last++;
  return { sentence, first, last };
}
