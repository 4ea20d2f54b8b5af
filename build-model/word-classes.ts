import { WORD_CLASS } from "../core/model/model.ts";

const CLASS_OF_TAG: Record<string, number> = {
  NOUN: WORD_CLASS.noun,
  PROPN: WORD_CLASS.noun,
  VERB: WORD_CLASS.verb,
};

/**
 * Each word's class, for Wei's count of new nouns and verbs. wink-nlp tags English only; in other
 * languages every content word is taken for a noun.
 */
export async function classifyWords(words: string[], language: string): Promise<Uint8Array> {
  if (language !== "en") return new Uint8Array(words.length).fill(WORD_CLASS.noun);
  const { default: winkNlp } = await import("wink-nlp");
  const { default: english } = await import("wink-eng-lite-web-model");
  const tagger = winkNlp(english, ["pos"]);
  const tagOf = (word: string) => tagger.readDoc(word).tokens().out(tagger.its.pos)[0];
  return Uint8Array.from(words, (word) => CLASS_OF_TAG[tagOf(word)] ?? WORD_CLASS.other);
}
