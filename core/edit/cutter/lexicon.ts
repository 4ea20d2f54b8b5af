import { TRAIT } from "../../text/traits.ts";
import { CUE, ENGLISH_CUES } from "../cues.ts";
import type { Word } from "../words.ts";

/** From an English word to its usual part of speech, where its ending misleads, and its cues. */
export type Lexicon = Map<string, { kind: string | undefined; cues: number }>;

/** What is said before one of these holds only in some cases, or only in someone's eyes. */
const PROVISO =
  /^(?:(?:in|under) (?:certain|limited|some|specific|strict) (?:cases|circumstances|conditions)|in the event (?:of|that)|under (?:an? )?(?:\S+ )?(?:plan|proposal|scenario)s?)\b/;
const VIEWPOINT =
  /^(?:by|in) (?:the (?:account|estimation|eyes|judge?ment|opinion|reckoning|telling|view|words) of|(?:her|his|its|their|\S+['’]s) (?:estimation|opinion|reckoning|telling|view))\b/;
const PHRASE_WORDS = 4;
const CONTRACTED_VERB = /^(?:cannot|(?:it|let|that|t?here|s?he)['’]s|\w+['’](?:re|ve|ll|m))$/;

/** Joins the trained lists of words, by part of speech, with the cues. */
export function lexiconOf(kinds: Record<string, string>): Lexicon {
  const lexicon: Lexicon = new Map();
  for (const [kind, words] of Object.entries(kinds)) {
    const entry = { kind, cues: 0 };
    for (const word of words.split(" ")) lexicon.set(word, entry);
  }
  for (const [name, words] of Object.entries(ENGLISH_CUES)) {
    for (const word of words.split(/\s+/)) {
      const entry = lexicon.get(word);
      lexicon.set(word, {
        kind: entry?.kind,
        cues: (entry?.cues ?? 0) | CUE[name as keyof typeof CUE],
      });
    }
  }
  return lexicon;
}

/** Gives English words their kinds and cues. */
export function lookUp(words: Word[], lexicon: Lexicon): void {
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const entry = lexicon.get(word.text);
    word.kind = kindOf(word, entry?.kind, index === 0);
    word.cues = cuesInPlace(words, index) ?? entry?.cues ?? 0;
    if (word.traits & TRAIT.negation) word.cues |= CUE.negation;
    if (index > 0) words[index - 1].cues |= cueOfPair(words[index - 1].text, word);
  }
}

/** The cues of a word whose form or place overrules the lists. */
function cuesInPlace(words: Word[], index: number): number | undefined {
  const { text, kind, pause } = words[index];
  switch (text) {
    case "may":
      return kind === "name" ? 0 : undefined;
    // "A law barring foreign donors" sets no condition.
    case "barring":
      return index === 0 || pause || /^an?y?$/.test(words[index + 1]?.text) ? undefined : CUE.scope;
    case "by":
    case "in":
    case "under":
      return cueOfPhrase(words, index);
    // What a court or a study found is its outcome.
    case "finding":
      return pause ? CUE.attribution : undefined;
    default:
      return kind === "adjective" && text.endsWith("est") && text !== "latest"
        ? CUE.scope
        : undefined;
  }
}

function cueOfPhrase(words: Word[], first: number): number | undefined {
  const phrase = words
    .slice(first, first + PHRASE_WORDS)
    .map(({ text }) => text)
    .join(" ");
  if (VIEWPOINT.test(phrase)) return CUE.attribution;
  return PROVISO.test(phrase) ? CUE.condition : undefined;
}

/** The part of speech of a word that is not listed. */
export function kindByEnding(text: string): string {
  const [second, last] = [text[text.length - 2], text[text.length - 1]];
  if (last === "s") {
    if (second === "'" || second === "’") return "possessive";
    if (/(?:ous|less)$/.test(text)) return "adjective";
    return second === "s" ? "noun" : "plural";
  }
  if (last === "d" && second === "e") return "past";
  if (last === "y" && second === "l") return "adverb";
  if (last === "g" && text.endsWith("ing") && !text.includes("-")) return "gerund";
  return ("lcet".includes(last) && /(?:al|ic|ive|ble|ful|est)$/.test(text)) || text.includes("-")
    ? "adjective"
    : "noun";
}

function kindOf(
  { text, traits, hasCapital }: Word,
  listed: string | undefined,
  isFirst: boolean,
): string {
  if (traits & TRAIT.negation && /n['’]t$/.test(text)) return "auxiliary";
  if (CONTRACTED_VERB.test(text)) return "auxiliary";
  const kind = listed ?? kindByEnding(text);
  if (kind === "possessive") return kind;
  if (text === "amid" || text === "following") return "preposition";
  if (traits & TRAIT.weekday) return "day";
  if (hasCapital) {
    const looksCommon = listed || kind === "gerund" || kind === "past" || kind === "plural";
    if (!isFirst || !looksCommon || traits & (TRAIT.name | TRAIT.title))
      return text === "i" ? "pronoun" : "name";
  }
  return traits & TRAIT.number ? "number" : kind;
}

/** Cues of two words, such as "should he lose", "as long as" and "only to". The first word bears them. */
function cueOfPair(first: string, { text, kind }: Word): number {
  switch (first) {
    case "should":
      return kind === "pronoun" || kind === "determiner" || kind === "name" ? CUE.condition : 0;
    case "provided":
    case "providing":
      return kind === "that" || kind === "pronoun" ? CUE.condition : 0;
    case "subject":
      return kind === "to" ? CUE.condition : 0;
    case "only":
      return kind === "to" ? CUE.contrast : 0;
    case "as":
    case "for":
    case "in":
    case "on":
    case "so":
      return /^(?:long|now|case|exchange|return|condition)$/.test(text) ? CUE.condition : 0;
    default:
      return 0;
  }
}
