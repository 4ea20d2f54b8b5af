import { dateOf } from "../../dates.ts";
import { type Content, html } from "../../dom.ts";
import { editMarks } from "./edit-marks.ts";
import { EXCLUSIONS } from "./reasons.ts";
import type { Sentence, Source } from "./sentences.ts";

/** Each article as it was read, with the chosen sentences marked and those ruled out dimmed. */
export function sourceView(sentences: Sentence[], sources: Source[], language: string): Content {
  return sources.map(({ title, date, text }, document) => {
    const own = sentences.filter((sentence) => sentence.document === document);
    return html(
      "article",
      { lang: language, dir: "auto" },
      title && html("h3", {}, title, " ", date && html("small", {}, dateOf(date))),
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

function spanOf(sentence: Sentence): HTMLElement {
  const { text, index, number, ruledOut, source, edited } = sentence;
  if (number) {
    const ownRanges = edited?.ranges.filter(
      ({ start, end }) => start >= sentence.start && end <= sentence.end,
    );
    const content = ownRanges ? editMarks(source.text, sentence, ownRanges) : text;
    return html("mark", { "data-sentence": index, "data-number": number }, content);
  }
  const dimmed = ruledOut && { class: "ruled-out", title: EXCLUSIONS[ruledOut] };
  return html("span", { "data-sentence": index, ...dimmed }, text);
}
