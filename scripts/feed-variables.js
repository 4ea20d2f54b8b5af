// @ts-check
import { readOpml } from "../core/read/opml.ts";
import { isUrl } from "../io/fetch/hosts.ts";
import { fileError, readText } from "../node/files.ts";

/** A variable holds 5 KB. */
const VARIABLE_BYTES = 5000;

/**
 * FEEDS as the Worker can take it: OPML files give way to their feeds, and what one variable cannot
 * hold goes on in FEEDS_2, FEEDS_3 and so on.
 *
 * @param {string | string[] | undefined} setting
 */
export async function feedVariables(setting) {
  const entries = typeof setting === "string" ? (setting.match(/[^\s,]+/g) ?? []) : (setting ?? []);
  const lists = await Promise.all(entries.map((entry) => (isUrl(entry) ? entry : feedsIn(entry))));
  /** @type {string[][]} */
  const parts = [];
  for (const feed of new Set(lists.flat())) {
    const last = parts.at(-1);
    if (!last || Buffer.byteLength(JSON.stringify([...last, feed])) > VARIABLE_BYTES)
      parts.push([feed]);
    else last.push(feed);
  }
  return Object.fromEntries(
    parts.map((part, place) => [place ? `FEEDS_${place + 1}` : "FEEDS", part]),
  );
}

/** @param {string} path */
async function feedsIn(path) {
  try {
    const feeds = readOpml(await readText(path));
    const local = feeds.find((feed) => !isUrl(feed));
    if (local) throw new Error(`it lists ${local}, and the Worker can follow only URLs`);
    return feeds;
  } catch (error) {
    throw new Error(`FEEDS takes URLs and OPML files; ${fileError(path, error).message}`);
  }
}
