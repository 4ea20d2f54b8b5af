import { DIGEST_WORDS } from "../../core/brief/digest/layout.ts";
import type { Digest, Story } from "../../core/brief/digest/result.ts";
import type { Brief } from "../../core/brief/result.ts";
import { briefList } from "../brief-list.ts";
import { readerTimeZone } from "../dates.ts";
import { storyList, TIMELINE_WORDS } from "../story-list.ts";
import { ask } from "./ask.ts";
import { BoxElement } from "./box-element.ts";
import { onceSeen } from "./once-seen.ts";
import { cursorOnArrival, saveCursor } from "./reading-position.ts";

/** `<gistwire-digest>`: the biggest stories since this reader's last visit. */
export class DigestElement extends BoxElement {
  static observedAttributes = ["stories", "topics", "since", "heading", "endpoint"];

  protected async render(signal: AbortSignal, fromStart = false): Promise<HTMLElement | undefined> {
    const [stories, topics, since] = ["stories", "topics", "since"].map((name) =>
      this.getAttribute(name),
    );
    const place = { view: "digest", endpoint: this.endpoint, topic: topics ?? "" };
    const cursor = since === null && !fromStart ? cursorOnArrival(place) : null;
    const route = new URL("v1/digest", this.endpoint);
    for (const topic of topics?.split(",") ?? []) {
      if (topic.trim()) route.searchParams.append("topic", topic.trim());
    }
    // Only a date depends on the zone, and without it all readers share one cached answer.
    const query = { stories, since: cursor ?? since, tz: since && readerTimeZone() };
    const dispensable = cursor ? ["since"] : ["tz"];
    const digest = await ask<Digest>(route.href, query, { signal, dispensable });
    if (digest.status !== "ok" && !query.since) return;
    const box = this.box(
      "Top stories",
      storyList(digest, { words: this.#words(), loadTimeline: (story) => this.#timeline(story) }),
      cursor &&
        this.button(this.label("show-all", "Show all stories"), (signal) =>
          this.render(signal, true),
        ),
    );
    if (since === null) onceSeen(box, () => saveCursor(place, digest.cursor));
    return box;
  }

  /** The word `nothingNew` is replaced by the attribute `nothing-new-label`. */
  #words() {
    const words = { ...DIGEST_WORDS, ...TIMELINE_WORDS };
    for (const name of Object.keys(words) as (keyof typeof words)[]) {
      words[name] = this.label(name.replace(/[A-Z]/, "-$&"), words[name]);
    }
    return words;
  }

  async #timeline({ id }: Story): Promise<HTMLElement> {
    const query = { story: id, timeline: "true", tz: readerTimeZone() };
    return briefList(await ask<Brief>(`${this.endpoint}v1/brief`, query, { dispensable: ["tz"] }));
  }
}
