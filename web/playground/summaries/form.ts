import type { MethodName, SummaryRequest } from "../../../core/request/request.ts";
import { fill, html } from "../../dom.ts";
import { byId } from "../widgets.ts";
import { type Article, addArticle, readArticles, setArticles } from "./articles.ts";
import { METHOD_NOTES, METHODS } from "./methods.ts";

const SLIDERS = {
  sentences: { min: "1", max: "12", step: "1", value: "3" },
  words: { min: "10", max: "300", step: "10", value: "100" },
  characters: { min: "40", max: "1600", step: "20", value: "400" },
};
type Unit = keyof typeof SLIDERS;

export interface Inputs {
  articles: Article[];
  query?: string;
  alreadyRead?: string;
  unit?: Unit;
}

const [query, length] = ["query", "length"].map(byId<HTMLInputElement>);
const [unit, method] = ["unit", "method"].map(byId<HTMLSelectElement>);
const alreadyRead = byId<HTMLTextAreaElement>("already-read");

export function startForm(): void {
  fill(
    method,
    METHODS.map((name) => html("option", {}, name)),
  );
  byId("add-article").addEventListener("click", addArticle);
  unit.addEventListener("input", resetSlider);
  byId("request").addEventListener("input", updateLabels);
}

export function setInputs(inputs: Inputs): void {
  setArticles(inputs.articles);
  query.value = inputs.query ?? "";
  alreadyRead.value = inputs.alreadyRead ?? "";
  unit.value = inputs.unit ?? "sentences";
  resetSlider();
  updateLabels();
}

/** What the form asks for, as the API takes it. */
export function readRequest() {
  return {
    query: query.value.trim() || undefined,
    length: { [unit.value]: length.valueAsNumber },
    method: method.value === "auto" ? undefined : (method.value as MethodName),
    documents: readArticles(),
    alreadyRead: alreadyRead.value.trim() || undefined,
  } satisfies SummaryRequest;
}

export type FormRequest = ReturnType<typeof readRequest>;

function resetSlider() {
  Object.assign(length, SLIDERS[unit.value as Unit]);
}

function updateLabels() {
  fill(byId("length-value"), length.value);
  length.ariaValueText = `${length.value} ${unit.value}`;
  fill(byId("method-note"), METHOD_NOTES[method.value as MethodName]);
}
