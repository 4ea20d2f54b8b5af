import type { Summary } from "../../../core/request/result.ts";
import { shownText } from "../../../core/request/shown-text.ts";
import { credit } from "../../brief-list.ts";
import { type Content, html } from "../../dom.ts";
import type { Timed } from "../api.ts";
import { counted, errorNote, note, timeTaken } from "../widgets.ts";
import { editMarks } from "./edit-marks.ts";
import type { Sentence } from "./sentences.ts";

export const STATUS_NOTES = {
  "nothing-new": "Nothing new: you have already read all of this.",
  "no-match": "No sentence is about this query.",
};

const WITHOUT_KEY = "Without an API key, the library and its shipped model run in your browser.";

/** The chosen sentences, each with its reasons. A click on one calls `inspect` with its index. */
export function summaryView(
  sentences: Sentence[],
  { result, measure }: Timed<Summary>,
  inspect: (index: number) => void,
): Content {
  const skipped = result.errors?.map(({ document, detail }) =>
    errorNote(new Error(`Article ${document + 1} was left out: ${detail.replace(/^\S+: /, "")}`)),
  );
  if (result.status !== "ok") return [note(STATUS_NOTES[result.status]), skipped];
  const point = (sentence: Sentence) => {
    const { edited, source, index, reasons } = sentence;
    const quote = { lang: result.language, dir: "auto" };
    const onclick = () => inspect(index);
    const marks = edited && editMarks(source.text, sentence, edited.ranges);
    return html(
      "li",
      { class: sentence.continues && "continues" },
      html("button", { type: "button", ...quote, onclick }, shownText(sentence)),
      credit({ ...source, source: null }),
      marks && html("p", { class: "edit" }, "Edited from: ", html("span", quote, marks)),
      html("p", { class: "why" }, reasons().join(" · ")),
    );
  };
  const chosen = sentences.filter(({ number }) => number).sort((a, b) => a.number - b.number);
  const keywords = result.keywords.map((keyword) => html("li", {}, keyword));
  return [
    html("ol", { class: "points" }, chosen.map(point)),
    result.sentences[0].overBudget && note("No sentence fits this length, so one goes over it."),
    skipped,
    html("ul", { class: "keywords", "aria-label": "Keywords" }, keywords),
    measure === "in this browser" && html("small", { class: "footnote" }, WITHOUT_KEY),
  ];
}

export function summaryFacts(sentences: Sentence[], answer: Timed<Summary>): Content {
  const { sentences: chosen, method, language, model } = answer.result;
  const languageName = new Intl.DisplayNames("en", { type: "language" }).of(language);
  return [
    html("span", {}, `${chosen.length} of ${counted(sentences.length, "sentence")}`),
    html("span", { title: model }, languageName, !model && ", no model"),
    html("span", {}, method),
    timeTaken(answer),
  ];
}
