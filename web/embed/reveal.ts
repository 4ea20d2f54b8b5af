import { adoptStyles } from "./styles.ts";

const HIGHLIGHT = "gistwire";
/** In a layer, so that any rule of the site's wins. */
const STYLES = `@layer{::highlight(${HIGHLIGHT}){background:#ffe27a;color:#000}}`;

/** Highlights a range without changing the page's nodes, and takes the reader there. */
export function reveal(range: Range): void {
  if (!CSS.highlights.has(HIGHLIGHT)) adoptStyles(document, STYLES);
  CSS.highlights.set(HIGHLIGHT, new Highlight(range));
  const parent = range.startContainer.parentElement as HTMLElement;
  moveFocusTo(parent);
  // The first scrolls any container on the way; the second matters in a very long paragraph.
  parent.scrollIntoView({ block: "center", behavior: "instant" });
  const { top, bottom } = range.getBoundingClientRect();
  scrollBy({ top: (top + bottom - innerHeight) / 2, behavior: "instant" });
}

/** Keyboards and screen readers carry on from the focus. */
function moveFocusTo(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus({ preventScroll: true });
}
