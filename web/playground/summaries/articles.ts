import { fill, html } from "../../dom.ts";
import { button, byId } from "../widgets.ts";

export interface Article {
  text: string;
  title?: string;
  date?: string;
}

/** On a phone the editors start closed, so that the summary is near the top. */
const isWide = matchMedia("(min-width: 60rem)");
const list = byId("articles");

/** The articles that have text, without the fields that were left empty. */
export function readArticles(): Article[] {
  const articles = [...list.children].map((editor) => {
    const [title, date] = editor.querySelectorAll("input");
    const text = editor.querySelector("textarea")?.value ?? "";
    return { title: title.value.trim() || undefined, date: date.value || undefined, text };
  });
  return articles.filter(({ text }) => text.trim());
}

export function setArticles(articles: Article[]): void {
  const startsOpen = articles.length === 1 && isWide.matches;
  fill(
    list,
    articles.map((article) => editorOf(article, startsOpen)),
  );
  if (!articles[0].text) focusOn(list.children[0]);
}

export function addArticle(): void {
  focusOn(list.appendChild(editorOf({ text: "" }, false)));
}

function focusOn(editor: Element) {
  editor.setAttribute("open", "");
  editor.querySelector("textarea")?.focus();
}

function editorOf({ text, title, date }: Article, open: boolean): HTMLElement {
  const label = html("summary", { dir: "auto" });
  const body = html("textarea", { rows: 7, dir: "auto", ...named("Article text") }, text);
  const headline = html("input", { value: title, dir: "auto", ...named("Headline") });
  const day = html("input", { type: "date", value: date?.slice(0, 10), "aria-label": "Date" });
  const relabel = () =>
    fill(label, headline.value || body.value.trim().slice(0, 80) || "New article");
  const remove = () => {
    editor.remove();
    byId("add-article").focus();
    list.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const row = html("div", { class: "row" }, day, button("Remove", remove, "plain"));
  const fields = html("div", { class: "fields" }, headline, body, row);
  const editor = html("details", { name: "article", open, oninput: relabel }, label, fields);
  relabel();
  return editor;
}

function named(name: string) {
  return { "aria-label": name, placeholder: name };
}
