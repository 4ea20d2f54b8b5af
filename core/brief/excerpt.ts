import { splitSentences } from "../text/sentences.ts";
import type { Article } from "./archive.ts";

export function paragraphsOf(text: string): string[] {
  return text.split(/\n\s*\n/);
}

/** The start of a text, in whole paragraphs if it can be, or else in whole sentences. */
export function opening(text: string, characters: number): string {
  if (text.length <= characters) return text;
  const start = text.slice(0, characters);
  const paragraphEnd = start.lastIndexOf("\n\n");
  if (paragraphEnd > characters / 2) return start.slice(0, paragraphEnd);
  return start.slice(0, splitSentences(start, "en").at(-2)?.end);
}

/** How much of an edited article's unchanged text is read again, as background. */
const BACKGROUND_CHARACTERS = 3000;

/**
 * Divides an edited article into what changed and what that should be compared with, so that a
 * live page costs about what was added to it. The first paragraph goes with both: it holds the topic.
 */
export function splitEdit({ text, known }: Pick<Article, "text" | "known">) {
  if (known === null) return { changed: text, before: "" };
  const [now, then] = [paragraphsOf(text), paragraphsOf(known)];
  const changed = leadAndDifference(now, then).join("\n\n");
  const before = [...new Set([...leadAndDifference(then, now), ...then])].join("\n\n");
  return { changed, before: opening(before, changed.length + BACKGROUND_CHARACTERS) };
}

function leadAndDifference(paragraphs: string[], others: string[]): string[] {
  const excluded = new Set(others);
  return paragraphs.filter((paragraph, index) => index === 0 || !excluded.has(paragraph));
}
