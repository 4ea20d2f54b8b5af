import { type Content, fill, html } from "../dom.ts";
import styles from "./box.css" with { type: "text" };
import { adoptStyles } from "./styles.ts";

/** `currentScript` is null when the tag has `type="module"`. */
const script = (document.currentScript ??
  document.querySelector('script[src*="gistwire.js"]')) as HTMLScriptElement | null;

type Query = Record<string, string | null | undefined>;

/** What both elements share: a box that loads when its attributes change, and fails quietly. */
export abstract class BoxElement extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  #loading = new AbortController();

  constructor() {
    super();
    adoptStyles(this.#root, styles);
  }

  /** The box's content; nothing when there is nothing to show. */
  protected abstract render(signal: AbortSignal): Promise<HTMLElement | undefined>;

  connectedCallback() {
    this.load();
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null) {
    if (this.isConnected && before !== after) this.load();
  }

  disconnectedCallback() {
    this.#loading.abort();
  }

  protected async load(render = this.render) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    // Attributes that change together cost one request.
    await Promise.resolve();
    if (signal.aborted) return;
    if (!this.#root.firstChild) this.#show("loading");
    try {
      const box = await render.call(this, signal);
      if (!signal.aborted) this.#show(box ? "ready" : "empty", box);
    } catch (error) {
      if (signal.aborted) return;
      console.warn(`<${this.localName}>`, error);
      this.#show("error");
    }
  }

  /** Without a box, the slot shows whatever the page put inside the element. */
  #show(state: string, box?: HTMLElement) {
    const hadFocus = this.#root.activeElement;
    fill(this.#root, box ?? html("slot", {}));
    if (hadFocus) box?.focus();
    this.setAttribute("state", state);
    this.dispatchEvent(new CustomEvent("gistwire-state", { bubbles: true, detail: state }));
  }

  protected box(defaultHeading: string, ...content: Content[]): HTMLElement {
    const heading = this.getAttribute("heading") ?? defaultHeading;
    return html(
      "section",
      { part: "box", "aria-label": heading || defaultHeading, tabindex: -1 },
      heading && html("h2", { part: "heading", dir: "auto" }, heading),
      content,
    );
  }

  /** The Worker's address: by default, where this script came from. */
  protected get endpoint(): string {
    const given = this.getAttribute("endpoint")?.replace(/\/?$/, "/");
    return (given ? new URL(given, document.baseURI) : new URL(".", script?.src)).href;
  }

  /** Calls a keyless route. A refusal is thrown with the problem's `field` as its cause. */
  protected async get<Answer>(path: string, parameters: Query, signal: AbortSignal) {
    const url = new URL(path, this.endpoint);
    for (const [name, value] of Object.entries(parameters)) {
      if (value) url.searchParams.set(name, value);
    }
    const response = await fetch(url, { signal });
    const body = await response.json();
    if (!response.ok) throw new Error(body.detail, { cause: body.field });
    return body as Answer;
  }
}
