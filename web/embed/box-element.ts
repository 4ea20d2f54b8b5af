import { type Content, fill, html } from "../dom.ts";
import styles from "./box.css" with { type: "text" };
import { adoptStyles } from "./styles.ts";

/** A little more than the 10 s that the Worker waits for a page. */
const TIMEOUT_SECONDS = 12;

/** `currentScript` is null when the tag has `type="module"`. */
const script = (document.currentScript ??
  document.querySelector('script[src*="gistwire.js"]')) as HTMLScriptElement | null;

/** What the elements share: a box that loads when its attributes change, and fails quietly. */
export abstract class BoxElement extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  #loading?: AbortController;

  constructor() {
    super();
    adoptStyles(this.#root, styles);
  }

  /** The box; nothing when there is nothing to show. */
  protected abstract render(signal: AbortSignal): Promise<HTMLElement | undefined>;

  connectedCallback() {
    this.load();
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null) {
    if (this.isConnected && before !== after) this.load();
  }

  disconnectedCallback() {
    this.#loading?.abort();
    this.#loading = undefined;
  }

  /** Each load cancels the one before. A failure removes the box, unless `fail` does otherwise. */
  protected async load(render = this.render, fail = () => this.#show("error")) {
    this.#loading?.abort();
    const loading = new AbortController();
    this.#loading = loading;
    const isCurrent = () => this.#loading === loading;
    // Attributes that change together cost one request.
    await Promise.resolve();
    if (!isCurrent()) return;
    if (!this.#root.firstChild) this.#show("loading");
    const timer = setTimeout(() => loading.abort(), TIMEOUT_SECONDS * 1000);
    try {
      const box = await render.call(this, loading.signal);
      if (isCurrent()) this.#show(box ? "ready" : "empty", box);
    } catch (error) {
      if (!isCurrent()) return;
      const timedOut = `timed out: no answer from the Worker in ${TIMEOUT_SECONDS} s`;
      this.warn(loading.signal.aborted ? timedOut : (error as Error).message);
      fail();
    } finally {
      clearTimeout(timer);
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

  protected warn(cause: string): undefined {
    console.warn(`<${this.localName}>: ${cause}`);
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

  /** Words of ours that the page may replace with the attribute `NAME-label`. */
  protected label(name: string, english: string): string {
    return this.getAttribute(`${name}-label`) ?? english;
  }

  /** A button that loads another box. If that fails, the present one stays and says so. */
  protected button(label: string, render: BoxElement["render"]): Content {
    const note = html("small", { part: "note", role: "status" });
    const fail = () => void fill(note, " ", this.label("failed", "That did not load. Try again."));
    const onclick = () => this.load(render, fail);
    return [html("button", { part: "button", type: "button", onclick }, label), note];
  }

  /** The Worker's address, ending in a slash: by default, where this script came from. */
  protected get endpoint(): string {
    const given = this.getAttribute("endpoint")?.replace(/\/?$/, "/");
    return (given ? new URL(given, document.baseURI) : new URL(".", script?.src)).href;
  }
}
