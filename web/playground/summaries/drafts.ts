// The chips above the form: the samples, and what the visitor has pasted, which nothing erases.
import { fill } from "../../dom.ts";
import { button, byId } from "../widgets.ts";
import { type Inputs, readInputs, setInputs } from "./form.ts";
import { SAMPLES } from "./samples.ts";

const OWN = "Your own text";
const EMPTY: Inputs = { articles: [{ text: "" }] };
/** Kept for the tab alone, so that two tabs do not overwrite each other. */
const STORAGE_KEY = "gistwire-playground";

interface State {
  /** The label of the pressed chip. */
  current: string;
  drafts: Record<string, Inputs>;
}

export function startDrafts(refresh: () => void): void {
  const state = restore() ?? { current: Object.keys(SAMPLES)[0], drafts: { [OWN]: EMPTY } };
  const chips = byId("samples");

  function open(label: string) {
    setInputs(state.drafts[label] ?? SAMPLES[label] ?? EMPTY);
    press(label);
  }

  function press(label: string) {
    state.current = label;
    const labels = Object.keys({ ...SAMPLES, ...state.drafts });
    if (chips.children.length < labels.length) fill(chips, labels.map(chip));
    for (const child of chips.children) child.ariaPressed = `${child.textContent === label}`;
    save(state);
  }

  function chip(label: string) {
    return button(label, () => {
      open(label);
      refresh();
    });
  }

  byId("request").addEventListener("input", () => {
    const inputs = readInputs();
    const sample = SAMPLES[state.current];
    if (sample && textsOf(inputs).every((text) => textsOf(sample).includes(text))) return;
    const label = sample ? unusedLabel(state) : state.current;
    state.drafts[label] = inputs;
    press(label);
  });
  open(state.current);
}

/** Text put into a sample starts a draft of its own, and leaves earlier drafts as they are. */
function unusedLabel({ drafts }: State): string {
  const blank = Object.keys(drafts).find((label) => textsOf(drafts[label]).length === 0);
  return blank ?? `${OWN} ${Object.keys(drafts).length + 1}`;
}

function textsOf({ articles, alreadyRead }: Inputs): string[] {
  const texts = [...articles.flatMap(({ text, title }) => [text, title]), alreadyRead];
  return texts.map((text) => text?.trim() ?? "").filter(Boolean);
}

function restore(): State | null {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
  } catch {
    return null;
  }
}

/** When storage is refused or full, the browser asks before a reload loses the drafts. */
function save(state: State): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(state));
    window.onbeforeunload = null;
  } catch {
    const hasText = Object.values(state.drafts).some((draft) => textsOf(draft).length > 0);
    window.onbeforeunload = () => hasText || undefined;
  }
}
