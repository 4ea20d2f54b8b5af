import type { Language } from "../text/language.ts";
import { LANGUAGE_RULES } from "../text/languages/index.ts";

/** What a word does to the truth of the words around it. */
export const CUE = {
  negation: 1 << 0,
  hedge: 1 << 1,
  condition: 1 << 2,
  /** Says whose claim something is. */
  attribution: 1 << 3,
  /** Takes back what came before: "false", "denied". */
  refutation: 1 << 4,
  /** Opens the other side of the matter: "but". */
  contrast: 1 << 5,
  /** Holds only with the limits that follow it: "the first to win while in office". */
  scope: 1 << 6,
  /** A verb that says nothing without what follows: "comes after", "described it as". */
  linking: 1 << 7,
  /** Is completed by "as": "served as", "not so much … as". */
  takesAs: 1 << 9,
  /** Opens a clause, in languages that may put its negation last. */
  opener: 1 << 8,
} as const;

/** No complete form drops a word with one of these. */
export const ESSENTIAL =
  CUE.negation | CUE.hedge | CUE.condition | CUE.attribution | CUE.refutation | CUE.contrast;

/** After these verbs, a circumstance may be a condition: "will resign after the vote". */
export const LOOKS_AHEAD = /^(?:will|would|can|could|may|might|shall)$/;

export type CueWords = Partial<Record<keyof typeof CUE, string>>;

export const ENGLISH_CUES: CueWords = {
  negation:
    "cannot neither never no nobody none nor not nothing nowhere without hardly barely scarcely unable",
  hedge: `alleged allegedly apparent apparently appear appeared appears believed could likely may maybe might
    perhaps possible possibly potentially presumably presumed probably purported purportedly reportedly
    reputedly rumored rumoured seem seemed seemingly seems supposedly suspected unconfirmed unlikely unverified`,
  condition: "assuming barring contingent depending except if pending unless until",
  attribution: `according acknowledged added alleges allege announced argue argued argues asserted asserts believe
    believes claim claimed claims confirmed confirms contend contends estimated estimates insist insisted
    insists noted predict predicted reported reports revealed said say says stated suggest suggested suggests tell tells
    testified told tweeted warn warned warns wrote`,
  refutation: `baseless bogus debunked denied denies deny denying disproved disproven disputed disputes erroneous
    fabricated fake false falsely hoax inaccurate incorrect misleading myth refuted retracted
    unfounded unproven unsubstantiated untrue wrong`,
  contrast: "albeit although but however though whereas yet",
  scope: `allow allowed allows ban banned bans bar barred bars best biggest deadliest every few fewer first
    forbid forbidden highest illegal largest last least legal longest lowest more most must oldest only permitted
    prohibit prohibited prohibits rare rarely record refuse refused require required requires same second
    should strongest third worst youngest`,
  linking: `came come comes coming followed follows happened happens occurred occurs`,
  takesAs: `act acted acting as branded cast characterized cited defined depicted describe described describes
    describing dismissed emerge emerged hailed identified known labeled labelled listed named portrayed posed posing
    quoted recognize recognized referred regard regarded same see seen sees serve served serves serving so such
    treat treated treating use used uses using view viewed views`,
};

/** Patterns, since some of these languages join a cue to its neighbours. A space separates alternatives. */
const OTHER_CUES: Record<string, CueWords> = {
  ar: { condition: "إذا إلا", attribution: "بحسب حسب وفق وفقا", refutation: "نفى نفت كاذبة" },
  bn: { negation: "না নি নয় নেই", opener: "কিন্তু যে" },
  cs: { condition: "pokud jestliže", attribution: "podle uvedl\\p{L}? řekl\\p{L}? tvrdí" },
  de: {
    negation: "nicht nie niemals kein\\p{L}*",
    condition: "wenn falls sofern",
    attribution:
      "laut zufolge Angaben berichtete?n? teilten? sagten? erklärten? behauptete?n? hieß",
    refutation: "falsch unwahr dementiert\\p{L}* bestreitet bestritt",
    opener: "aber da dass doch nachdem obwohl und während weil wenn",
  },
  el: { condition: "αν εάν εφόσον", attribution: "σύμφωνα δήλωσε ανακοίνωσε ανέφερε" },
  es: {
    condition: "si salvo siempre",
    attribution:
      "según inform(?:ó|aron|an?) afirm(?:ó|aron|an?) asegur(?:ó|aron|an?) dij(?:o|eron)",
    refutation: "fals[oa]s? desmentid[oa]s? desmintió niega negó",
  },
  fa: { negation: "نیست نبود نشد نکرد ندارد نخواهد نمی\\p{L}*", opener: "اما که" },
  fr: {
    condition: "si s(?=['’]ils?) sauf condition",
    attribution:
      "selon d['’]après (?:annonc|indiqu|rapport|précis|assur|estim|affirm|déclar)(?:e|é|ent) appris",
    refutation: "faux fausses? infondée?s? démentie?s? dément nie",
  },
  hi: { negation: "नहीं न", opener: "कि लेकिन" },
  it: {
    condition: "se salvo purché",
    attribution: "secondo detto riferi(?:to|sce) dichiarato afferma(?:to)?",
    refutation: "fals[aeio] smentit[aeio] nega(?:to)?",
  },
  ja: {
    negation: ".{0,4}(?:ない|なかった|ません|否定|見送)",
    attribution: "と(?:述べ|話し|語っ|発表|主張|報じ|いう|して|みられ)",
    refutation: "誤り 虚偽 デマ 事実無根",
    opener: "しかし",
  },
  ko: {
    negation: "\\S+\\s(?:않|없|못|아니)\\p{L}* 부인했다",
    attribution: "밝혔다 말했다 주장했다 전했다",
    opener: "그러나",
  },
  nl: {
    negation: "niet nooit geen",
    condition: "als indien mits tenzij",
    attribution: "volgens aldus meld(?:t|de|en) zegt zei",
    refutation: "onjuist onwaar ontken(?:t|d|de)",
    opener: "dat hoewel maar nadat omdat terwijl",
  },
  pt: {
    condition: "se caso salvo",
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

/** Scripts that put no spaces around a cue. */
const UNSPACED_LANGUAGES = ["ja", "zh"];
const compiled = new Map<Language, [cue: number, pattern: RegExp][]>();

/** The patterns for a language other than English, each with its cue. */
export function cuePatternsOf(language: Language): [cue: number, pattern: RegExp][] {
  const patterns = compiled.get(language) ?? compile(language);
  compiled.set(language, patterns);
  return patterns;
}

function compile({ rules }: Language): [number, RegExp][] {
  const code = Object.keys(OTHER_CUES).find((code) => LANGUAGE_RULES[code] === rules) ?? "";
  return Object.entries(OTHER_CUES[code] ?? {}).map(([name, words]) => {
    const any = words.replaceAll(" ", "|");
    const whole = UNSPACED_LANGUAGES.includes(code)
      ? any
      : `(?<![^\\s'’])(?:${any})(?![\\p{L}\\p{M}])`;
    return [CUE[name as keyof typeof CUE], new RegExp(whole, "giu")];
  });
}
