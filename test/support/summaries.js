import { summarize } from "../../core/index.ts";
import { METHOD_NAMES } from "../../core/request/request.ts";
import { loadModel } from "../../node/load-model.ts";

export const english = await loadModel("en");
export const chinese = await loadModel("zh");
export const METHODS = METHOD_NAMES;

/** Summarizes as the Worker does: with the shipped model of the text's language, if there is one. */
export function run(request) {
  const isChinese = /\p{Script=Han}/u.test(request.text ?? request.documents?.[0]?.text);
  return summarize(request, isChinese ? chinese : english);
}

export const textsOf = ({ sentences }) => sentences.map(({ text }) => text);
export const asDocuments = (...texts) => texts.map((text) => ({ text }));

/** Every sentence that the summarizer saw in a single text, with why it was ruled out. */
export function candidatesOf(request) {
  return run({ ...request, explain: true }).candidates.map((candidate) => ({
    ...candidate,
    text: request.text.slice(candidate.start, candidate.end),
  }));
}

/** The error that `work` throws. */
export function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}
