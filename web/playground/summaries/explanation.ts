import type { Summary } from "../../../core/request/result.ts";
import { type Content, fill, html } from "../../dom.ts";
import { byId } from "../widgets.ts";
import { nearestDot, sentenceMap } from "./map.ts";
import type { Sentence, Source } from "./sentences.ts";
import { sourceView } from "./source-view.ts";

/**
 * Shows the source, the map and the inspector, which all point at one current sentence.
 * Returns a function that makes a sentence the current one and scrolls to it.
 */
export function showExplanation(sentences: Sentence[], sources: Source[], summary: Summary) {
  const panel = byId("explanation");
  fill(byId("source"), sourceView(sentences, sources, summary.language));
  fill(byId("map"), sentenceMap(sentences, summary.queryPoint));
  let current = 0;

  const select = (index: number) => {
    current = (index + sentences.length) % sentences.length;
    for (const element of panel.querySelectorAll(".current")) element.classList.remove("current");
    const elements = panel.querySelectorAll(`[data-sentence="${current}"]`);
    for (const element of elements) element.classList.add("current");
    fill(byId("inspector"), sentences[current] && inspector(sentences[current], summary.language));
    return elements[0];
  };

  // Properties, not listeners, so that each result replaces the handlers of the one before.
  panel.onclick = (event) => {
    const clicked = nearestDot(event) ?? (event.target as Element).closest("[data-sentence]");
    if (clicked) select(Number(clicked.getAttribute("data-sentence")));
  };
  byId("previous").onclick = () => select(current - 1);
  byId("next").onclick = () => select(current + 1);
  select(sentences.find(({ number }) => number === 1)?.index ?? 0);

  return (index: number) => {
    byId("views").querySelector("button")?.click();
    select(index).scrollIntoView({ block: "nearest" });
  };
}

function inspector(sentence: Sentence, language: string): Content {
  const { index, text, selected, ruledOut, score } = sentence;

  const outcome = selected ? "chosen" : ruledOut ? "ruled out" : "not chosen";
  const reasons = sentence.reasons().map((reason) => html("li", {}, reason));
  return [
    html("h3", {}, `Sentence ${index + 1}: ${outcome}`),
    html("blockquote", { lang: language, dir: "auto" }, text),
    html("ul", {}, reasons, !ruledOut && html("li", {}, `Score ${score.toFixed(2)}`)),
  ];
}
