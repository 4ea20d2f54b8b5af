import { fill, html } from "../../dom.ts";
import { button, byId } from "../widgets.ts";
import { FORMAT_NOTES, formatOf } from "./format.ts";

export interface Article {
  /** Whatever was pasted: text, markup or an address. */
  text: string;
  title?: string;
  date?: string;
  read?: boolean;
}

/** On a phone the editors start closed, so that the summary is near the top. */
const isWide = matchMedia("(min-width: 60rem)");
const list = byId("articles");

export function readArticles(): Article[] {
  return [...list.children].map((editor) => {
    const [title, date, read] = editor.querySelectorAll("input");
    return {
      text: editor.querySelector("textarea")?.value ?? "",
      title: title.value.trim() || undefined,
      date: date.value || undefined,
      read: read.checked,
    };
  });
}

export function setArticles(articles: Article[]): void {
  const startsOpen = articles.length === 1 && isWide.matches;
  fill(
    list,
    articles.map((article) => editorOf(article, startsOpen)),
  );
  if (articles[0]?.text === "") focusOn(list.children[0]);
}

export function addArticle(): void {
  focusOn(list.appendChild(editorOf({ text: "" }, false)));
}

function focusOn(editor: Element) {
  editor.setAttribute("open", "");
  editor.querySelector("textarea")?.focus();
}

function editorOf({ text, title, date, read }: Article, open: boolean): HTMLElement {
  const [label, format] = [html("summary", { dir: "auto" }), html("small", {})];
  const names = { "aria-label": "Article text", placeholder: "Text, HTML, Markdown or a URL" };
  const body = html("textarea", { rows: 7, dir: "auto", ...names }, text);
  const headline = html("input", {
    value: title,
    dir: "auto",
    "aria-label": "Headline",
    placeholder: "Headline",
  });
  const day = html("input", { type: "date", value: date?.slice(0, 10), "aria-label": "Date" });
  const wasRead = html("input", { type: "checkbox", checked: read });
  const relabel = () => {
    const name = headline.value || body.value.trim().slice(0, 80) || "New article";
    fill(label, wasRead.checked && html("small", { class: "tag" }, "read"), name);
    format.hidden = !fill(format, FORMAT_NOTES[formatOf(body.value)]).firstChild;
  };
  const remove = () => {
    editor.remove();
    byId("add-article").focus();
    list.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const row = html(
    "div",
    { class: "row" },
    day,
    html("label", { class: "check" }, wasRead, "Mark as read"),
    button("Remove", remove, "plain"),
  );
  const fields = html("div", { class: "fields" }, headline, body, format, row);
  const editor = html("details", { name: "article", open, oninput: relabel }, label, fields);
  relabel();
  return editor;
}
