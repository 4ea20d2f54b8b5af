// Where the reader left off is kept in their browser alone. A browser that refuses storage throws,
// and its reader gets the whole brief each time.

interface Place {
  endpoint: string;
  topic: string;
}

/** The 1 is the version of this format. */
function keyOf({ endpoint, topic }: Place): string {
  return `gistwire:1:${endpoint} ${topic.toLowerCase()}`;
}

/** Read once for each visit, so that a box that loads again does not lose the news it was showing. */
const onArrival = new Map<string, string | null>();

export function loadCursor(place: Place): string | null {
  const key = keyOf(place);
  try {
    if (!onArrival.has(key)) onArrival.set(key, localStorage.getItem(key));
  } catch {
    // See above.
  }
  return onArrival.get(key) ?? null;
}

/** A box that was never scrolled into view was not read, so its news must come again. */
export function saveCursorOnceSeen(
  place: Place,
  cursor: string,
  box: Element,
  signal: AbortSignal,
) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    try {
      localStorage.setItem(keyOf(place), cursor);
    } catch {
      // See above.
    }
  });
  observer.observe(box);
  signal.addEventListener("abort", () => observer.disconnect());
}
