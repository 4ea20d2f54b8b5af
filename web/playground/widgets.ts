import { html } from "../dom.ts";
import type { Timed } from "./api.ts";

const TYPING_PAUSE_MS = 200;
const SLOW_MS = 2000;
const TAB_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** An element of index.html. */
export function byId<Found extends HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Makes a tab list work by pointer and arrow keys. `onShow` gets the id of the panel shown. */
export function tabs(list: HTMLElement, firstPanel: string, onShow: (panel: string) => void): void {
  const buttons = [...list.querySelectorAll("button")];
  const panelOf = (button: Element) => `${button.getAttribute("aria-controls")}`;
  const show = (chosen: HTMLElement) => {
    for (const button of buttons) {
      button.ariaSelected = `${button === chosen}`;
      button.tabIndex = button === chosen ? 0 : -1;
      byId(panelOf(button)).hidden = button !== chosen;
    }
    onShow(panelOf(chosen));
  };
  for (const [index, button] of buttons.entries()) {
    byId(panelOf(button)).ariaLabel = button.textContent;
    button.addEventListener("click", () => show(button));
    button.addEventListener("keydown", ({ key }) => {
      if (!(key in TAB_STEPS)) return;
      const next = buttons[(index + TAB_STEPS[key] + buttons.length) % buttons.length];
      next.focus();
      show(next);
    });
  }
  show(buttons.find((button) => panelOf(button) === firstPanel) ?? buttons[0]);
}

/**
 * Keeps `region` in step with a form. Each run cancels the one before, so that a slow answer never
 * replaces a newer one. Returns a function that starts a run.
 */
export function live(
  form: HTMLElement,
  region: HTMLElement,
  update: (signal: AbortSignal) => Promise<void>,
  showError: (note: HTMLElement) => void,
) {
  let running = new AbortController();
  const waiting = html("p", { class: "waiting", role: "status" }, "Still waiting for an answer…");
  const run = async (delay = 0) => {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    region.ariaBusy = "true";
    await new Promise((resolve) => setTimeout(resolve, delay));
    if (signal.aborted) return;
    const slow = setTimeout(() => signal.aborted || region.prepend(waiting), SLOW_MS);
    await update(signal).catch((error) => signal.aborted || showError(errorNote(error)));
    clearTimeout(slow);
    if (signal.aborted) return;
    waiting.remove();
    region.ariaBusy = "false";
  };
  form.addEventListener("input", () => run(TYPING_PAUSE_MS));
  form.addEventListener("submit", (event) => event.preventDefault());
  return () => run();
}

export function note(text: string): HTMLElement {
  return html("p", { class: "note" }, text);
}

export function errorNote({ message }: Error): HTMLElement {
  return html("p", { class: "note error", role: "alert" }, message);
}

export function button(label: string, onclick: () => void, className?: string): HTMLElement {
  return html("button", { type: "button", class: className, onclick }, label);
}

export function timeTaken({ milliseconds, measure }: Timed<unknown>): HTMLElement {
  const time = `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
  return html("span", { class: "time" }, html("b", {}, time), ` ${measure}`);
}

/** Such as "1 sentence" and "1,200 sentences". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
