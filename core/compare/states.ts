import { int32s } from "../scratch.ts";
import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { bagOf, sizeOf } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";

// "The dam is holding" is overturned by "The dam burst at dawn", with which it shares one word.
// What happened stays true, but how things stand may not, so a bulletin of that kind is followed
// by the latest report's word on its subject.

/** In content terms. A longer sentence has too many subjects to tell which one it is about. */
const LONGEST_BULLETIN = 8;
/** A term in more sentences than this is the story's setting, and not one sentence's subject. */
const MOST_USES = 3;
const NO_SUBJECT = TRAIT.reporting | TRAIT.weekday | TRAIT.calendar | TRAIT.number;

/** Returns a search for the last of the sentences `inTime` that has a bulletin's rarest term. */
export function subjectSearch(analysis: Analysis, inTime: Sentence[]) {
  const { bags, terms, language, sentences } = analysis;
  let tables: { uses: Int32Array; latest: Int32Array } | undefined;
  const count = () => {
    const [uses, latest] = [int32s(terms.count), int32s(terms.count)];
    for (const term of bags.terms.subarray(0, sentences.at(-1)?.endEntry)) uses[term]++;
    for (const sentence of inTime)
      for (const term of bagOf(bags, sentence)) latest[term] = sentence.index + 1;
    return { uses, latest };
  };
  return (bulletin: Sentence, isLater: (other: Sentence) => boolean): Sentence | undefined => {
    if (sizeOf(bulletin) > LONGEST_BULLETIN || !language.rules.state?.test(textOf(bulletin)))
      return undefined;
    tables ??= count();
    const { uses, latest } = tables;
    const [subject] = Array.from(bagOf(bags, bulletin))
      .filter((term) => uses[term] <= MOST_USES && !(terms.traits[term] & NO_SUBJECT))
      .filter((term) => latest[term] > 0 && isLater(sentences[latest[term] - 1]))
      .sort((a, b) => uses[a] - uses[b]);
    return subject === undefined ? undefined : sentences[latest[subject] - 1];
  };
}
