import type { Report } from "../../compare/stories/story-terms.ts";
import type { Model } from "../../model/model.ts";
import { idfOfTerms } from "../../model/rarity.ts";
import { languageOf } from "../../text/language.ts";
import { Scanner } from "../../text/scanner.ts";
import { MARK } from "../../text/tokens.ts";
import { termsOf } from "../terms.ts";

const KEY_TERMS = 8;
const READ_CHARACTERS = 700;
/** Where no model says which words are rare, a capital is the best sign. */
const CAPITAL_GAIN = 1.5;

/** The terms of the search index by which other reports of an article's story are most likely found. */
export function keyTermsOf({ title, text }: Report, language: string, model?: Model): string[] {
  const start = `${title ?? ""}\n${text}`.slice(0, READ_CHARACTERS);
  const scanner = new Scanner(languageOf(language), start.length, model);
  scanner.scan(start, 0, start.length);
  const { tokens, terms } = scanner;
  const idf = idfOfTerms(terms, model);
  const words = new Map<number, { word: string; weight: number }>();
  for (let token = 0; token < tokens.count; token++) {
    const term = tokens.terms[token];
    const word = start.slice(tokens.starts[token], tokens.ends[token]);
    const weight = idf[term] * (tokens.marks[token] & MARK.capital ? CAPITAL_GAIN : 1);
    if (weight > 0) words.set(term, { word, weight: weight + (words.get(term)?.weight ?? 0) });
  }
  const heaviest = [...words.values()].sort((a, b) => b.weight - a.weight).slice(0, KEY_TERMS);
  return [...new Set(termsOf(heaviest.map(({ word }) => word).join(", ")))].slice(0, KEY_TERMS);
}
