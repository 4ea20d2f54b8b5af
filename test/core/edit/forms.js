import { shorterForms, trailingForm, wholeForm } from "../../../core/edit/index.ts";
import { parseRequest, prepare } from "../../../core/read/prepare.ts";
import { analyze } from "../../../core/text/analysis.ts";

/** The arguments that every editing function starts with, for the last sentence of a text. */
export function lastOf(text, language = "en") {
  const analysis = analyze(prepare(parseRequest({ text, language })));
  const sentence = analysis.sentences.at(-1);
  return [analysis, sentence, wholeForm(sentence)];
}

export const shorter = (text) => shorterForms(...lastOf(text)).map((form) => form.text);

export const trailing = (text, characters, language) =>
  trailingForm(...lastOf(text, language), { words: Infinity, characters })?.text;
