import type { Summary, SummarySentence } from "../../../core/request/result.ts";
import { shownText } from "../../../core/request/shown-text.ts";
import { type Content, html } from "../../dom.ts";
import type { Api, Timed } from "../api.ts";
import { errorNote, note, timeTaken } from "../widgets.ts";
import type { FormRequest } from "./form.ts";
import { METHOD_NOTES, METHODS } from "./methods.ts";
import { STATUS_NOTES } from "./summary-view.ts";

/** A column for each method. They run one after another, so that none slows another's time. */
export async function compareMethods(api: Api, request: FormRequest, signal: AbortSignal) {
  const answers: (Timed<Summary> | Error)[] = [];
  for (const method of METHODS) {
    answers.push(await api.summarize({ ...request, method }, signal).catch((error) => error));
    signal.throwIfAborted();
  }
  const everyChoice = answers.flatMap((answer) =>
    answer instanceof Error ? [] : answer.result.sentences,
  );
  return answers.map((answer, index) => {
    const method = METHODS[index];
    const failed = answer instanceof Error;
    return html(
      "section",
      { "aria-label": method },
      html("header", {}, html("h3", {}, method), !failed && timeTaken(answer)),
      html("small", {}, METHOD_NOTES[method]),
      failed ? errorNote(answer) : choicesOf(answer.result, everyChoice),
    );
  });
}

function choicesOf(
  { status, sentences, language }: Summary,
  everyChoice: SummarySentence[],
): Content {
  if (status !== "ok") return note(STATUS_NOTES[status]);
  const items = sentences.map((sentence) => {
    const { document, start } = sentence;
    const votes = everyChoice.filter((it) => it.document === document && it.start === start).length;
    const agreement = votes === 1 ? "only this method" : `${votes} of ${METHODS.length} methods`;
    const quote = html("p", { lang: language, dir: "auto" }, shownText(sentence));
    const classes = [votes === 1 && "alone", sentence.continues && "continues"].filter(Boolean);
    return html("li", { class: classes.join(" ") }, quote, html("small", {}, agreement));
  });
  return html("ol", {}, items);
}
