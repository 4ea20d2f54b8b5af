import { withScratch } from "../scratch.ts";
import { languageOf } from "./language.ts";
import { Scanner } from "./scanner.ts";
import { TRAIT } from "./traits.ts";

/**
 * A text's content terms in order, as tokens of letters and digits that any search index can hold.
 * They depend on `ANALYZER_VERSION`, but on no model.
 */
export function searchTerms(text: string, languageCode: string): string[] {
  return withScratch(() => {
    const scanner = new Scanner(languageOf(languageCode), text.length);
    scanner.scan(text, 0, text.length);
    const { tokens, terms } = scanner;
    return Array.from(tokens.terms.subarray(0, tokens.count))
      .filter((term) => !(terms.traits[term] & TRAIT.stop))
      .map((term) => (terms.keys[term] >>> 0).toString(36));
  });
}
