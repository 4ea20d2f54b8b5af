import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { chinese } from "../text/languages/chinese.ts";
import { english } from "../text/languages/english.ts";
import { french, italian, portuguese, spanish } from "../text/languages/european.ts";
import type { LanguageRules } from "../text/languages/rules.ts";
import { type Form, wholeForm, withCuts } from "./form.ts";

// Only words that add or oppose. "Instead", "Otherwise", "Then" and "So" are part of what a sentence
// claims. German and Dutch are absent because their verb moves when the first word goes.
const CONNECTIVES = new Map<LanguageRules, RegExp>([
  [
    english,
    /^(?:(?:But|And yet|And|Yet(?! another| again| more| to\b))(?:,?\s+(?:meanwhile|still|in fact),)?|(?:However|Meanwhile|Moreover|Furthermore|Additionally|Nevertheless|Nonetheless|Still|Indeed|Also|Separately|Plus|In (?:addition|fact|the meantime)|Even so),)\s+/,
  ],
  [
    french,
    /^(?:Mais|(?:Cependant|Toutefois|Néanmoins|Pourtant|Par ailleurs|En outre|De plus|En revanche),)\s+/,
  ],
  [spanish, /^(?:Pero|(?:Sin embargo|No obstante|Además|Asimismo|Por otr[oa] (?:parte|lado)),)\s+/],
  [portuguese, /^(?:Mas|(?:No entanto|Contudo|Porém|Além disso),)\s+/],
  [italian, /^(?:Ma|(?:Tuttavia|Inoltre),)\s+/],
  [chinese, /^(?:但是?(?![愿願凡])，?|(?:然而|不[过過]|此外|另外|同[时時]|[与與]此同[时時])，)/],
]);
/** What cannot open a sentence, or makes the connective part of a phrase: "But for the rain", "And so". */
const LEANS_ON_IT =
  /^(?:[^\p{L}\p{N}"“'‘«$£€]|(?:for|so|then|not|also|neither|nor|still|yet|too|only|instead|rather)\b)/iu;
/** With fewer words, what is left is a retort: "But he did." */
const FEWEST_WORDS = 5;

/** The sentence without a leading "But" or "However,", when the rest means the same alone. */
export function withoutConnective(analysis: Analysis, sentence: Sentence): Form | undefined {
  if (sentence.startsInQuote || sentence.words <= FEWEST_WORDS) return undefined;
  const text = textOf(sentence);
  const length = CONNECTIVES.get(analysis.language.rules)?.exec(text)?.[0].length;
  if (!length || length === text.length || LEANS_ON_IT.test(text.slice(length))) return undefined;
  const cut = { start: sentence.start, end: sentence.start + length, mark: "" } as const;
  return withCuts(analysis, sentence, wholeForm(sentence), [cut], 0);
}
