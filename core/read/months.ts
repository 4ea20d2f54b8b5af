/** Languages whose month names are understood. An abbreviation goes to the first that has it. */
const LANGUAGES = "en fr de es pt it nl sv da nb pl cs sk ro hu tr id el ru uk ar".split(" ");

// Intl is slow on first use, so English is written out and the others are made when needed.
const ENGLISH =
  "january february march april may june july august september october november december";
const monthNames = new Map([["en", ENGLISH.split(" ")]]);

/** 1 to 12 for the lower-case name of a month or the start of one, as in `sept` or `févr`. */
export function monthNumber(word: string): number | undefined {
  for (const language of LANGUAGES) {
    const names = monthsIn(language);
    const matches = names.filter((name) => name.startsWith(word));
    if (matches.length === 1) return names.indexOf(matches[0]) + 1;
  }
}

/** The names as they stand in a date, which in some languages is another case. */
function monthsIn(language: string): string[] {
  let names = monthNames.get(language);
  if (!names) {
    const format = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });
    names = Array.from({ length: 12 }, (_, month) => {
      const parts = format.formatToParts(Date.UTC(2001, month, 15));
      return parts.find(({ type }) => type === "month")?.value.toLowerCase() ?? "";
    });
    monthNames.set(language, names);
  }
  return names;
}
