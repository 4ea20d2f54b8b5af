/** Chinese and Japanese characters and their punctuation, which take no spaces between them. */
const WIDE = "[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]";
const WRAP_IN_WIDE_TEXT = new RegExp(`(?<=${WIDE})[\r\n]\\s*|(?<=\\S)\r?\n(?=${WIDE})`, "g");
const ENDS_WIDE = new RegExp(`${WIDE}[”’"]?$`);

/** The text on one line, with single spaces. */
export function tidy(text: string): string {
  if (!/[^\S ]| {2}/.test(text)) return text;
  return text.replace(WRAP_IN_WIDE_TEXT, "").replace(/\s+/g, " ");
}

/** What separates a sentence from the next. */
export function spaceAfter(text: string): string {
  return ENDS_WIDE.test(text.slice(-2)) ? "" : " ";
}

/** Sentences as one readable string. */
export function joinSentences(texts: string[]): string {
  return texts
    .map((text, index) => (index > 0 ? spaceAfter(texts[index - 1]) : "") + tidy(text))
    .join("");
}
