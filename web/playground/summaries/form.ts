import type { DocumentInput, MethodName, SummaryRequest } from "../../../core/request/request.ts";
import { fill, html } from "../../dom.ts";
import { byId } from "../widgets.ts";
import { type Article, addArticle, readArticles, setArticles } from "./articles.ts";
import { formatOf } from "./format.ts";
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

const [query, length, edit] = ["query", "length", "edit"].map(byId<HTMLInputElement>);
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

export function readInputs(): Inputs {
  const texts = { query: query.value, alreadyRead: alreadyRead.value };
  return { articles: readArticles(), ...texts, unit: unit.value as Unit };
}

/** What the form asks for, as the API takes it. */
export function readRequest() {
  const given = [...readArticles(), { text: alreadyRead.value, read: true }];
  const articles = given.filter(({ text }) => text.trim());
  const known = articles.filter(({ read }) => read).map(documentOf);
  return {
    query: query.value.trim() || undefined,
    length: { [unit.value]: length.valueAsNumber },
    method: method.value === "auto" ? undefined : (method.value as MethodName),
    edit: edit.checked ? undefined : false,
    documents: articles.filter(({ read }) => !read).map(documentOf),
    alreadyRead: known.length > 0 ? known : undefined,
  } satisfies SummaryRequest;
}

function documentOf({ text, title, date }: Article): DocumentInput {
  const format = formatOf(text);
  return { title, date, [format]: format === "url" ? text.trim() : text };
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
