import { type Opml, parseOpml } from "feedsmith";
import { GistwireError } from "../request/errors.ts";

/** More than anyone follows, and few enough to read in one go. */
const MOST_LISTED_FEEDS = 1000;
/** A list names itself within this many characters. */
const OPENING = 2000;

export function isOpml(text: string): boolean {
  // The first tag that is no comment or declaration, since an article may well mention "<opml>".
  const start = text.slice(0, OPENING).replace(/<!--.*?-->/gs, "");
  return /<([a-z]+)/i.exec(start)?.[1].toLowerCase() === "opml";
}

/** The addresses of the feeds in a feed reader's export, from all its folders, as written. */
export function readOpml(text: string): string[] {
  const addresses = [...new Set(addressesIn(parse(text).body?.outlines))];
  if (addresses.length === 0)
    throw new GistwireError("invalid-feed", "this OPML file lists no feeds");
  if (addresses.length > MOST_LISTED_FEEDS) {
    const message = `this OPML file lists ${addresses.length} feeds; the limit is ${MOST_LISTED_FEEDS}`;
    throw new GistwireError("too-large", message);
  }
  return addresses;
}

function parse(text: string) {
  try {
    // The parser forgives a file that was cut short, whose last feeds would go missing unnoticed.
    if (!/<\/opml\s*>/i.test(text)) throw new Error("it stops before its closing tag");
    return parseOpml(text);
  } catch (cause) {
    const message = `not a readable OPML file: ${(cause as Error).message}`;
    throw new GistwireError("invalid-feed", message, { cause });
  }
}

function addressesIn(outlines: Opml.Outline<string>[] = []): string[] {
  return outlines.flatMap(({ xmlUrl, outlines: inner }) => [
    // Some readers export "feed://host/…" and "feed:https://host/…".
    ...(xmlUrl ? [xmlUrl.replace(/^feed:(?=https?:)/i, "").replace(/^feed:/i, "http:")] : []),
    ...addressesIn(inner),
  ]);
}
