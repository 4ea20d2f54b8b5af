// Where the reader left off is kept in their browser alone. A browser that refuses storage throws,
// and its reader gets the whole brief each time.

interface Place {
  /** Each view shows other sentences, so each has a position of its own. */
  view: string;
  endpoint: string;
  topic: string;
}

/** A visit ends when its tab closes, or after this long without the box being loaded. */
const VISIT_MS = 30 * 60_000;

/** The 1 is the version of the format. Entries of 0.1.0 name no view, and serve every one. */
function keyOf({ view, endpoint, topic }: Place): string {
  return `gistwire:1:${view && `${view} `}${endpoint} ${topic.toLowerCase()}`;
}

/** Where the reader was when this visit began, so that its news is still there after Back. */
export function cursorOnArrival(place: Place): string | null {
  const key = keyOf(place);
  try {
    const [held, time] = sessionStorage.getItem(key)?.split(" ") ?? [];
    const saved = localStorage.getItem(key) ?? localStorage.getItem(keyOf({ ...place, view: "" }));
    const cursor = Date.now() - Number(time) < VISIT_MS ? held : saved;
    sessionStorage.setItem(key, `${cursor ?? ""} ${Date.now()}`);
    return cursor || null;
  } catch {
    return null;
  }
}

export function saveCursor(place: Place, cursor: string): void {
  try {
    localStorage.setItem(keyOf(place), cursor);
  } catch {
    // See above.
  }
}
