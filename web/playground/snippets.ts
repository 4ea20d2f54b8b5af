import { escapeHtml } from "../../core/escape-html.ts";
import { html } from "../dom.ts";
import { button } from "./widgets.ts";

const CONFIRMATION_MS = 1500;

/** The key is named, never written out. The quoted delimiter keeps the shell out of the text. */
export function curlPost(path: string, body: unknown, needsKey: boolean): string {
  const lines = [
    `curl ${location.origin}${path}`,
    needsKey && `-H "authorization: Bearer $GISTWIRE_KEY"`,
    "-H 'content-type: application/json'",
    "--data-binary @- <<'JSON'",
  ];
  return `${lines.filter(Boolean).join(" \\\n  ")}\n${JSON.stringify(body, null, 2)}\nJSON`;
}

/** A URL escapes the quotation mark that would end this argument. */
export function curlGet(path: string): string {
  return `curl '${new URL(path, location.origin)}'`;
}

export function embedCode(tag: string, attributes: Record<string, unknown>): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escapeHtml(`${value}`)}"`));
  const script = `<script src="${location.origin}/gistwire.js" defer></script>`;
  return `${script}\n<${tag}${written.join("")}></${tag}>`;
}

export function snippet(title: string, advice: string, code: string): HTMLElement {
  const block = html("pre", { tabindex: 0 }, code);
  const copy = button("Copy", async () => {
    getSelection()?.selectAllChildren(block);
    // Only secure origins have a clipboard. Elsewhere the code is left selected.
    await navigator.clipboard.writeText(code);
    copy.textContent = "Copied";
    setTimeout(() => copy.replaceChildren("Copy"), CONFIRMATION_MS);
  });
  const header = html("header", {}, html("h3", {}, title), html("small", {}, advice), copy);
  return html("section", { class: "snippet", "aria-label": title }, header, block);
}
