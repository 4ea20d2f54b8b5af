import { GistwireError } from "../request/errors.ts";

const FEED_ADVICE = "a feed goes to `gistwire brief --feed` or POST /v1/brief";

/** A feed names itself within this many characters. */
const OPENING = 2000;
const XML_FEED = /^\s*(<[?!][^>]*>\s*)*<(\w+:)?(rss|feed|rdf|opml)[\s>]/i;
const JSON_FEED = /^\s*\{.*"version"\s*:\s*"https?:[\\/]+jsonfeed\.org/s;

/** Read as one article, a feed would give a summary of unrelated teasers and their markup. */
export function refuseFeed(content: string, field: string): void {
  const opening = content.slice(0, OPENING);
  const root = XML_FEED.exec(opening)?.[3];
  if (!root && !JSON_FEED.test(opening)) return;
  const kind = root?.toLowerCase() === "opml" ? "a list of feeds" : "a feed";
  const message = `${field}: this is ${kind}, not an article; ${FEED_ADVICE}`;
  throw new GistwireError("unsupported-content", message, { field });
}

/** What to add to the refusal of a media type, if feeds are served with it. */
export function adviceOnType(contentType: string): string {
  return /(rss|atom|rdf)\+xml|\/xml|feed\+json/i.test(contentType) ? `; ${FEED_ADVICE}` : "";
}
