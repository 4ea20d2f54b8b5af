import { type Content, html } from "../../dom.ts";
import type { Article } from "./articles.ts";
import { EXCLUSIONS } from "./reasons.ts";
import type { Sentence } from "./sentences.ts";

/** Each article as it was given, with the chosen sentences marked and those ruled out dimmed. */
export function sourceView(sentences: Sentence[], articles: Article[], language: string): Content {
  return articles.map(({ title, date, text }, document) => {
    const own = sentences.filter((sentence) => sentence.document === document);
    const heading = title ?? (articles.length > 1 && `Article ${document + 1}`);
    return html(
      "article",
      { lang: language, dir: "auto" },
      heading && html("h3", {}, heading, " ", date && html("small", {}, date)),
      paragraphsOf(text, own).map((paragraph) => html("p", {}, paragraph)),
    );
  });
}

/** What lies between sentences, such as a dateline, is kept, and its line breaks end paragraphs. */
function paragraphsOf(text: string, sentences: Sentence[]): Content[] {
  const paragraphs: Content[][] = [[]];
  const addGap = (gap: string) => {
    const [sameLine, ...laterLines] = gap.split(/\s*\n\s*/);
    paragraphs.at(-1)?.push(sameLine);
    for (const line of laterLines) paragraphs.push([line]);
  };
  let position = 0;
  for (const sentence of sentences) {
    addGap(text.slice(position, sentence.start));
    paragraphs.at(-1)?.push(spanOf(sentence));
    position = sentence.end;
  }
  addGap(text.slice(position).trimEnd());
  return paragraphs;
}

function spanOf({ text, index, number, ruledOut }: Sentence): HTMLElement {
  if (number) return html("mark", { "data-sentence": index, "data-number": number }, text);
  const dimmed = ruledOut && { class: "ruled-out", title: EXCLUSIONS[ruledOut] };
  return html("span", { "data-sentence": index, ...dimmed }, text);
}
