import type { Document } from "../request/job.ts";
import { IN_WORD, isAt, LETTER, SILENT, skip, UPPER } from "./characters.ts";
import { languageOf, traitsOf } from "./language.ts";
import { LANGUAGE_RULES } from "./languages/index.ts";
import { TRAIT } from "./traits.ts";
import { keyOfWord } from "./words.ts";

/** ISO 639's code for "undetermined". */
const UNDETERMINED = "und";
/** In characters. The small sample nearly always settles it; one that is a list of names does not. */
const SAMPLE = { small: 900, large: 6000 };
const SAMPLED_DOCUMENTS = 3;

/** These are common in English and rare elsewhere, so a few of them settle the usual case. */
const PLAINLY_ENGLISH =
  / (?:the|and|that|with|from|said|have|were|been|which|his|their|this|would|they) /g;
const PLAINLY_ENGLISH_PER_CHARACTER = 1 / 130;

/** Running text is 30-50% stop words, and 5-15% of it looks like another language's. */
const LEAST_STOP_SHARE = 0.17;
/** With fewer words than this, the lack of stop words proves nothing. */
const FEW_WORDS = 25;
/** A Chinese character says as much as about three letters. */
const DENSE_SCRIPT_WEIGHT = 3;

/** The language of most of the text: by its script, and then by its stop words. */
export function detectLanguage(documents: Pick<Document, "text" | "declaredLanguage">[]): string {
  const { declaredLanguage } = documents[0];
  const language = languageOfSamples(samplesOf(documents, SAMPLE.small), declaredLanguage);
  return language === UNDETERMINED
    ? languageOfSamples(samplesOf(documents, SAMPLE.large))
    : language;
}

function languageOfSamples(samples: string[], declaredLanguage?: string): string {
  if (isPlainlyEnglish(samples)) return "en";
  const sample = samples.join(" ");
  const { latin, codes } = languagesOfScript(sample);
  if (codes.length === 1) return codes[0];
  const keys = wordKeys(sample);
  // Any one short word is a stop word somewhere.
  if (latin && keys.length < 2) return declaredLanguage ?? "en";
  const shares = codes.map((code) => evidence(code, sample, keys) / Math.max(1, keys.length));
  const best = Math.max(...shares);
  if (best >= LEAST_STOP_SHARE || (!latin && best >= 0)) return codes[shares.indexOf(best)];
  const mayBeEnglish = latin && (keys.length < FEW_WORDS || shares[0] === best);
  return declaredLanguage ?? (mayBeEnglish ? "en" : UNDETERMINED);
}

function isPlainlyEnglish(samples: string[]): boolean {
  let wanted = samples.reduce((sum, { length }) => sum + length, 0) * PLAINLY_ENGLISH_PER_CHARACTER;
  for (const sample of samples) {
    PLAINLY_ENGLISH.lastIndex = 0;
    while (PLAINLY_ENGLISH.test(sample)) if (--wanted < 0) return true;
  }
  return false;
}

/** The middle of the first documents, because beginnings hold names, datelines and menus. */
function samplesOf(documents: Pick<Document, "text">[], characters: number): string[] {
  const texts = documents.filter(({ text }) => text.length > 0).slice(0, SAMPLED_DOCUMENTS);
  const size = Math.floor(characters / texts.length);
  return texts.map(({ text }) => {
    const start = Math.max(0, (text.length - size) >> 1);
    return text.slice(start, start + size).trim() || text.trim().slice(0, size);
  });
}

/** The languages written in the sample's main script; none when no rules cover that script. */
function languagesOfScript(sample: string): { latin: boolean; codes: string[] } {
  const latin = count(sample, /[a-zà-ž]/gi);
  const han = count(sample, /[\u3400-\u9fff]/g);
  const kana = count(sample, /[\u3041-\u30fa]/g);
  const isDense = (han + kana) * DENSE_SCRIPT_WEIGHT > latin || sample.endsWith("。");
  if (isDense && han + kana > count(sample, /[가-힣]/g)) {
    return { latin: false, codes: [kana > han / 8 ? "ja" : "zh"] };
  }
  const other = sample.match(/(?![\p{Script=Latin}\p{Script=Han}])\p{L}/gu)?.join("") ?? "";
  const isLatin = latin >= other.length;
  const codes = Object.keys(LANGUAGE_RULES).filter((code) => {
    const { script } = LANGUAGE_RULES[code];
    return isLatin ? !script : script && count(other, script) > other.length / 2;
  });
  return { latin: isLatin, codes };
}

function evidence(code: string, sample: string, keys: number[]): number {
  const language = languageOf(code);
  const stopWords = keys.filter((key) => traitsOf(language, key) & TRAIT.stop);
  // Counting each different word again favours the language that explains many over the one that
  // shares a single frequent word.
  const found = (stopWords.length + new Set(stopWords).size) / 2;
  return found + (language.rules.telltale ? count(sample, language.rules.telltale) / 2 : 0);
}

function wordKeys(sample: string): number[] {
  const keys: number[] = [];
  for (let start = 0; start < sample.length; start++) {
    if (!isAt(sample, start, LETTER)) continue;
    const end = skip(sample, start, sample.length, IN_WORD | SILENT);
    // "Los Angeles" and "El Salvador" are names in any language.
    const isInName = isAt(sample, start, UPPER) && isAt(sample, end + 1, UPPER) && start > 0;
    if (!isInName) keys.push(keyOfWord(sample, start, end));
    start = end;
  }
  return keys;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
