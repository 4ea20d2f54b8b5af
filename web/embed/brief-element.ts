import type { Brief } from "../../core/brief/result.ts";
import { briefList } from "../brief-list.ts";
import { readerTimeZone } from "../dates.ts";
import { html } from "../dom.ts";
import { ask } from "./ask.ts";
import { BoxElement } from "./box-element.ts";
import { onceSeen } from "./once-seen.ts";
import { cursorOnArrival, saveCursor } from "./reading-position.ts";

/** `<gistwire-brief>`: what is new on a topic since this reader's last visit. */
export class BriefElement extends BoxElement {
  static observedAttributes = ["topic", "since", "words", "timeline", "heading", "endpoint"];

  protected async render(signal: AbortSignal, fromStart = false): Promise<HTMLElement | undefined> {
    const topic = this.getAttribute("topic")?.trim();
    if (!topic) return this.warn("it needs a topic attribute");
    const timeline = this.hasAttribute("timeline") ? "true" : null;
    const since = this.getAttribute("since");
    const place = { view: timeline ? "timeline" : "brief", endpoint: this.endpoint, topic };
    const cursor = since === null && !fromStart ? cursorOnArrival(place) : null;
    const words = this.getAttribute("words");
    const query = { q: topic, since: cursor ?? since, words, timeline, tz: readerTimeZone() };
    const dispensable = cursor ? ["tz", "since"] : ["tz"];
    const brief = await ask<Brief>(`${this.endpoint}v1/brief`, query, { signal, dispensable });
    if (brief.status === "no-match") return;
    const showAll = this.label("show-all", "Show the whole story");
    const box = this.box(
      topic,
      brief.status === "ok"
        ? briefList(brief)
        : note(this.label("nothing-new", "Nothing new on this topic.")),
      brief.omitted > 0 && this.#omittedNote(brief.omitted),
      cursor && this.button(showAll, (signal) => this.render(signal, true)),
    );
    if (since === null) onceSeen(box, () => saveCursor(place, brief.cursor));
    return box;
  }

  #omittedNote(count: number): HTMLElement {
    const english = `{count} more ${count === 1 ? "article was" : "articles were"} omitted.`;
    return note(this.label("omitted", english).replace("{count}", `${count}`));
  }
}

function note(text: string): HTMLElement {
  return html("p", { part: "note" }, text);
}
