import { chinese } from "./chinese.ts";
import { english } from "./english.ts";
import { dutch, french, german, italian, portuguese, russian, spanish } from "./european.ts";
import { keepFirst, type LanguageRules } from "./rules.ts";

/** For languages whose words change their endings a lot. */
const stem = keepFirst(5);

/** Arabic writes "and", "the" and some prepositions as part of the next word. */
const ARABIC_PREFIXES = /^(و?[بكف]?ال|و?لل|و)(?=.{3})/;

/** Rules by ISO 639-1 code. Where languages share a script, the earlier one wins a tie. */
export const LANGUAGE_RULES: Record<string, LanguageRules> = {
  en: english,
  zh: chinese,
  fr: french,
  de: german,
  es: spanish,
  pt: portuguese,
  it: italian,
  nl: dutch,
  ru: russian,
  ar: {
    script: /\p{Script=Arabic}/gu,
    stem: (word) => word.replace(ARABIC_PREFIXES, "").slice(0, 4),
    words: {
      abbreviation: "دبليو",
      pointing: "هو هي هم هذا هذه ذلك وهو وهي وهذا",
      connective: "لكن ولكن لكنه كما لذلك ولذلك",
      negation: "لا لم لن ليس",
      deaths: "قتل مقتل قتلى القتلى قتيلا وفاة",
      injuries: "جريحا جرحى الجرحى إصابة",
    },
    linkingPhrase: /^و(أضاف|تابع|أوضح|أكد|قال)ت? (أن|إن)/,
    attribution: /^(سأل|تساءل|صاح)/,
  },
  bg: { script: russian.script, stem },
  bn: {
    script: /\p{Script=Bengali}/gu,
    words: { abbreviation: "ডা মো মোসা মি প্রফে এম এস এন এল আর কে বি সি ডি পি জি টি জে" },
  },
  ca: {},
  cs: {
    telltale: /[ěřů]/g,
    ordinalPeriod: true,
    stem,
    words: { abbreviation: "ing mil např resp tj tzv", connective: "ale avšak nicméně" },
  },
  da: { ordinalPeriod: true, joinsCompounds: true },
  el: {
    script: /\p{Script=Greek}/gu,
    semicolonAsks: true,
    words: {
      stop: "είχε ένα έχει έχουν ήταν μια στα στις στους τις τους",
      abbreviation: "αγ δισ δρ εκατ κα καθ κκ",
      pointing: "αυτά αυτή αυτό αυτοί αυτός εκείνη εκείνος",
      connective: "αλλά επίσης έτσι όμως ωστόσο",
      negation: "δεν",
      deaths: "νεκροί νεκρούς νεκρών σκοτώθηκαν",
      injuries: "τραυματίες τραυματίστηκαν",
    },
  },
  fa: { script: /\p{Script=Arabic}/gu, telltale: /[پچژگکی]/g },
  fi: { ordinalPeriod: true, joinsCompounds: true },
  he: { script: /\p{Script=Hebrew}/gu },
  hi: {
    script: /\p{Script=Devanagari}/gu,
    words: {
      // Titles, and the names of the Latin letters, in which initials are written.
      abbreviation: `डॉ डा प्रो श्री पं स्व मो कु रु सं ले कि मी ए बी सी डी ई एफ जी एच आई जे के एल एम
        एन ओ पी क्यू आर एस टी यू वी डब्ल्यू एक्स वाई जेड`,
    },
  },
  hr: { ordinalPeriod: true, stem },
  hu: { telltale: /[őű]/g, ordinalPeriod: true },
  id: {},
  ja: {
    script: /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/gu,
    charactersPerWord: 2,
    linkingPhrase:
      /^(彼|これ|それ|この|その|同(氏|社|国|市)|しかし|だが|ただ|また|一方|さらに|そして|だから)/,
    attribution: /^(と|など|って)/,
  },
  ko: { script: /\p{Script=Hangul}/gu, stem: keepFirst(2) },
  no: { ordinalPeriod: true, joinsCompounds: true },
  pl: {
    telltale: /[ąęłńśż]/g,
    ordinalPeriod: true,
    stem,
    words: { abbreviation: "godz im ok proc tys ul" },
  },
  ro: { telltale: /[șț]/g },
  sv: { joinsCompounds: true },
  sw: {},
  th: { script: /\p{Script=Thai}/gu, charactersPerWord: 4 },
  tl: {},
  tr: { telltale: /[ğı]/g, ordinalPeriod: true, stem },
  uk: { script: russian.script, telltale: /[іїє]/g, stem },
  ur: { script: /\p{Script=Arabic}/gu, telltale: /[ٹڈںھہے]/g },
  vi: { telltale: /[ơư\u1ea0-\u1ef9]/g },
};

/** Abbreviations that many languages share. */
export const SHARED_WORDS: LanguageRules["words"] = {
  title: "dr mr mrs prof st",
  abbreviation: "co inc jr ltd vs",
  beforeNumber: "ca no nr",
  boilerplateHint: "afp credit foto getty image images photo photograph photos reuters",
};
