// The heading above the key points, for the site command and the embeds.

/** By lower-case language tag. */
export type Headings = Record<string, string>;

const HEADINGS: Headings = {
  ar: "النقاط الرئيسية",
  cs: "Hlavní body",
  de: "Das Wichtigste",
  el: "Βασικά σημεία",
  en: "Key points",
  es: "Puntos clave",
  fr: "Points clés",
  it: "Punti chiave",
  ja: "要点",
  ko: "핵심 요약",
  nl: "Kernpunten",
  pt: "Pontos principais",
  ru: "Главное",
  zh: "要点",
  "zh-hant": "要點",
  "zh-hk": "要點",
  "zh-tw": "要點",
};

/** The owner's heading for the language, or theirs for all (`*`), or ours. */
export function headingFor(language: string, declaredTag: string, custom: Headings): string {
  const tag = declaredTag.toLowerCase().split("-", 2);
  const keys = tag[0] === language ? [tag.join("-"), language] : [language];
  const choices = [
    ...keys.map((key) => custom[key]),
    custom["*"],
    ...keys.map((key) => HEADINGS[key]),
  ];
  return choices.find(Boolean) ?? HEADINGS.en;
}
