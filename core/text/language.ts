import { KeyTable } from "./key-table.ts";
import { LANGUAGE_RULES, SHARED_WORDS } from "./languages/index.ts";
import { keepFirst, type LanguageRules } from "./languages/rules.ts";
import { TRAIT, type TraitName } from "./traits.ts";
import { stopListOf } from "./word-lists.ts";
import { keyOfWord } from "./words.ts";

/** A language's rules, ready for look-ups. */
export interface Language {
  rules: LanguageRules;
  stem: (word: string) => string;
  /** From the key of a word to its traits. */
  traits: KeyTable;
}

/** Most words have no traits, and a sparse table says so at the first probe. */
const SPARSE = 6;
const NO_RULES: LanguageRules = {};
const compiled = new Map<LanguageRules, Language>();

/** The language of an ISO 639-1 code. One that has no rules of its own gets the shared ones. */
export function languageOf(code: string): Language {
  const rules = Object.hasOwn(LANGUAGE_RULES, code) ? LANGUAGE_RULES[code] : NO_RULES;
  const language = compiled.get(rules) ?? compile(rules, code);
  compiled.set(rules, language);
  return language;
}

/** The language code of a tag: "zh" of "zh-Hant". */
export function codeOfTag(tag: string | undefined): string | undefined {
  return tag?.split(/[-_]/)[0].toLowerCase();
}

export function traitsOf(language: Language, key: number): number {
  return Math.max(0, language.traits.get(key));
}

function compile(rules: LanguageRules, code: string): Language {
  const traits = new Map<number, number>();
  const mark = (words: readonly string[], trait: number) => {
    for (const word of words) {
      const key = keyOfWord(word);
      traits.set(key, (traits.get(key) ?? 0) | trait);
    }
  };
  // English has a list of its own, among its words.
  const published = rules === NO_RULES || code === "en" ? [] : stopListOf(code);
  mark(
    published.filter((entry) => !entry.includes(" ") && !rules.isWronglyListed?.(entry)),
    TRAIT.stop,
  );
  for (const [name, words] of [SHARED_WORDS, rules.words].flatMap((lists) =>
    Object.entries(lists ?? {}),
  )) {
    mark(words.split(/\s+/), TRAIT[name as TraitName]);
  }
  return { rules, stem: rules.stem ?? keepFirst(6), traits: KeyTable.from(traits, SPARSE) };
}
