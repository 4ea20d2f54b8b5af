import { type Sentence, textOf } from "../text/analysis.ts";
import type { Language } from "../text/language.ts";
import { LANGUAGE_RULES } from "../text/languages/index.ts";
import { TRAIT } from "../text/traits.ts";
import { CUE, type CueWords } from "./cues.ts";
import type { Word } from "./words.ts";

/** The cues of languages with no cutter. They are patterns, since some join a cue to its neighbours. */
const OTHER_CUES: Record<string, CueWords> = {
  ar: { condition: "إذا إلا", attribution: "بحسب حسب وفق وفقا", refutation: "نفى نفت كاذبة" },
  bn: { negation: "না নি নয় নেই", opener: "কিন্তু যে" },
  cs: { condition: "pokud jestliže", attribution: "podle uvedl\\p{L}? řekl\\p{L}? tvrdí" },
  de: {
    // The last word may be the half of the verb that turns it: "sagte den Streik ab".
    negation: "nicht nie niemals kein\\p{L}* (?:ab|auf|aus|zurück)(?=[.,;])",
    condition: "wenn falls sofern es(?=\\ssei\\sdenn)",
    attribution:
      "laut zufolge Angaben berichtete?n? teilten? sagten? erklärten? behauptete?n? hieß heißt",
    refutation: "falsch unwahr dementiert\\p{L}* bestreitet bestritt",
    opener: "aber da dass doch nachdem obwohl und während weil wenn",
  },
  el: { condition: "αν εάν εφόσον", attribution: "σύμφωνα δήλωσε ανακοίνωσε ανέφερε" },
  es: {
    condition: "si salvo siempre a(?=\\smenos\\sque)",
    attribution:
      "según inform(?:ó|aron|an?) afirm(?:ó|aron|an?) asegur(?:ó|aron|an?) dij(?:o|eron)",
    refutation: "fals[oa]s? desmentid[oa]s? desmintió niega negó",
  },
  fa: { negation: "نیست نبود نشد نکرد ندارد نخواهد نمی\\p{L}*", opener: "اما که" },
  fr: {
    condition: "si s(?=['’]ils?) sauf condition à(?=\\smoins)",
    attribution:
      "selon d['’]après (?:annonc|indiqu|rapport|précis|assur|estim|affirm|déclar)(?:e|é|ent) appris accuse dénonce prétend",
    refutation: "faux fausses? infondée?s? démentie?s? dément nie",
  },
  hi: { negation: "नहीं न", opener: "कि लेकिन" },
  it: {
    condition: "se salvo purché a(?=\\smeno\\sche)",
    attribution: "secondo detto riferi(?:to|sce) dichiarato afferma(?:to)?",
    refutation: "fals[aeio] smentit[aeio] nega(?:to)?",
  },
  ja: {
    negation: ".{0,4}(?:ない|なかった|ません|否定|見送)",
    attribution: "と[^、。と]{0,12}(?:述べ|話し|語っ|発表|主張|報じ|いう|みられ)",
    refutation: "誤り 虚偽 デマ 事実無根",
    opener: "しかし",
  },
  ko: {
    negation: "\\S+\\s(?:않|없|못|아니)\\p{L}* 부인했다",
    attribution: "(?:\\S+\\s)?(?:밝혔|말했|주장했|전했)다",
    opener: "그러나",
  },
  nl: {
    negation: "niet nooit geen",
    condition: "als indien mits tenzij",
    attribution: "volgens aldus meld(?:t|de|en) zegt zei beweer(?:t|de)",
    refutation: "onjuist onwaar ontken(?:t|d|de)",
    opener: "dat hoewel maar nadat omdat terwijl",
  },
  pt: {
    condition: "se caso salvo a(?=\\smenos\\sque)",
    attribution: "segundo disse(?:ram)? inform(?:ou|aram) afirm(?:ou|aram)",
    refutation: "fals[oa]s? desmenti(?:u|d[oa]) neg(?:a|ou)",
  },
  ru: {
    condition: "если",
    attribution: "сообщ\\p{L}+ заяв\\p{L}+ утвержда\\p{L}+ данным словам",
    refutation: "ложн\\p{L}+ опроверг\\p{L}* фейк\\p{L}*",
  },
  tr: {
    negation:
      "değil\\p{L}* yok \\p{L}+(?:m[ae](?:d[ıi]|y[ae]c[ae][kğ]|z|m[ıi]ş)|m[ıiuü]yor)\\p{L}*",
    opener: "ama ancak",
  },
  ur: { negation: "نہیں", opener: "کہ لیکن" },
  zh: {
    condition: "除非 前提是 [条條]件是",
    attribution: "(?:表示|[说說称稱]|透露|[报報][道導])(?=。|$)",
    refutation: "不[属屬]?[实實] [谣謠]言 [辟闢][谣謠] 否[认認] 假消息 [虚虛]假 捏造",
  },
};

const compiled = new Map<Language, [cue: number, pattern: RegExp][]>();

/** Gives words the cues that their language's rules and patterns know of. */
export function markCues(language: Language, sentence: Sentence, words: Word[]): void {
  for (const word of words) {
    if (word.traits & TRAIT.negation) word.cues |= CUE.negation;
    if (word.traits & TRAIT.reporting) word.cues |= CUE.attribution;
  }
  for (const [cue, pattern] of patternsOf(language)) {
    let place = 0;
    for (const { index } of textOf(sentence).matchAll(pattern)) {
      while (place < words.length - 1 && words[place].end <= sentence.start + index) place++;
      const word = words.at(place);
      if (word && sentence.start + index <= word.start + word.text.length) word.cues |= cue;
    }
  }
}

export function endsWithVerb(language: Language): boolean {
  return patternsOf(language).some(([cue]) => cue === CUE.opener);
}

function patternsOf(language: Language): [cue: number, pattern: RegExp][] {
  const patterns = compiled.get(language) ?? compile(language);
  compiled.set(language, patterns);
  return patterns;
}

function compile({ rules }: Language): [number, RegExp][] {
  const code = Object.keys(OTHER_CUES).find((code) => LANGUAGE_RULES[code] === rules) ?? "";
  return Object.entries(OTHER_CUES[code] ?? {}).map(([name, words]) => {
    const any = words.replaceAll(" ", "|");
    const whole = rules.charactersPerWord ? any : `(?<![^\\s'’])(?:${any})(?![^\\s.,;:!?'’।۔،])`;
    return [CUE[name as keyof typeof CUE], new RegExp(whole, "giu")];
  });
}
