import type { Summary } from "../../../core/request/result.ts";
import { type Content, html } from "../../dom.ts";
import type { Timed } from "../api.ts";
import { counted, note, timeTaken } from "../widgets.ts";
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
  if (result.status !== "ok") return note(STATUS_NOTES[result.status]);
  const point = ({ text, index, reasons }: Sentence) => {
    const quote = {
      type: "button",
      lang: result.language,
      dir: "auto",
      onclick: () => inspect(index),
    };
    const why = reasons().join(" · ");
    return html("li", {}, html("button", quote, text), html("p", { class: "why" }, why));
  };
  const chosen = sentences.filter(({ number }) => number).sort((a, b) => a.number - b.number);
  const keywords = result.keywords.map((keyword) => html("li", {}, keyword));
  return [
    html("ol", { class: "points" }, chosen.map(point)),
    result.sentences[0].overBudget && note("No sentence fits this length, so one goes over it."),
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
