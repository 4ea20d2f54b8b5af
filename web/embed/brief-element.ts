import type { Brief } from "../../core/brief/result.ts";
import { briefList } from "../brief-list.ts";
import { html } from "../dom.ts";
import { BoxElement } from "./box-element.ts";
import { loadCursor, saveCursorOnceSeen } from "./reading-position.ts";

/** `<gistwire-brief>`: what is new on a topic since this reader last saw the box. */
export class BriefElement extends BoxElement {
  static observedAttributes = ["topic", "since", "words", "timeline", "heading", "endpoint"];

  protected async render(signal: AbortSignal, fromStart = false): Promise<HTMLElement | undefined> {
    const topic = this.getAttribute("topic")?.trim();
    if (!topic) return;
    const remembers = !this.hasAttribute("since");
    const place = { endpoint: this.endpoint, topic };
    const cursor = remembers && !fromStart ? loadCursor(place) : null;
    const parameters = {
      q: topic,
      since: cursor ?? this.getAttribute("since"),
      words: this.getAttribute("words"),
      timeline: this.hasAttribute("timeline") ? "true" : null,
    };
    let brief: Brief;
    try {
      brief = await this.get<Brief>("v1/brief", parameters, signal);
    } catch (error) {
      const refusedCursor = cursor && (error as Error).cause === "since";
      if (refusedCursor) return this.render(signal, true);
      throw error;
    }
    if (brief.status === "no-match") return;
    const news = brief.status === "ok" ? briefList(brief) : this.#nothingNew();
    const box = this.box(topic, news, cursor && this.#showAllButton());
    if (remembers) saveCursorOnceSeen(place, brief.cursor, box, signal);
    return box;
  }

  #nothingNew(): HTMLElement {
    const label = this.getAttribute("nothing-new-label") ?? "Nothing new on this topic.";
    return html("p", { part: "note" }, label);
  }

  #showAllButton(): HTMLElement {
    const label = this.getAttribute("show-all-label") ?? "Show the whole story";
    const onclick = () => this.load((signal) => this.render(signal, true));
    return html("button", { part: "button", type: "button", onclick }, label);
  }
}
