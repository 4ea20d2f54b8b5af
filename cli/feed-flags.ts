// What `brief` and `digest` share: their feeds, and how those are read.
import { dirname, isAbsolute, join } from "node:path";
import { type Command, Option } from "commander";
import { oneLine } from "../core/brief/render.ts";
import { BRIEF_FORMATS } from "../core/brief/request.ts";
import { readFeed } from "../core/read/feed.ts";
import { isOpml, readOpml } from "../core/read/opml.ts";
import { fetchFeed, pageReader } from "../io/fetch/fetch-feeds.ts";
import type { Sources } from "../io/fetch/from-feeds.ts";
import { ANY_HOST, isUrl, listedHosts } from "../io/fetch/hosts.ts";
import { feedOrListOf, readFeeds } from "../io/fetch/read-feeds.ts";
import { fileError, readText } from "../node/files.ts";
import { progressBar } from "./progress-bar.ts";
import { warn } from "./terminal.ts";

export interface FeedFlags {
  feed: string[];
  since?: string;
  state?: string;
  tz?: string;
  format?: string;
  pages: boolean;
  contact?: string;
  model?: string;
  encoding?: string;
}

export function addFeedFlags(command: Command): Command {
  const contact = new Option("--contact <address>", "an e-mail address or URL, for the User-Agent");
  return command
    .requiredOption(
      "--feed <file|url...>",
      "RSS, RDF, Atom or JSON feeds, or OPML lists; - is standard input",
    )
    .option("--since <when>", "only what is new: a date, a weekday, 12h, 3d or a --json cursor")
    .option("--state <file>", "only what is new since the last run with this file")
    .option("--tz <zone>", "the time zone of days, such as Europe/Paris (default: UTC)")
    .addOption(new Option("--format <name>", "instead of plain text").choices(BRIEF_FORMATS))
    .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
    .option("--no-pages", "do not fetch the pages of articles that a feed gives only a teaser of")
    .addOption(contact.env("GISTWIRE_CONTACT"))
    .option("--model <path>", "a model file, instead of the shipped one of the articles' language")
    .option("--encoding <name>", "of feed files, instead of the one that is detected");
}

/** Reads the feeds, reports those that fail, and gives the way to their teasers' pages. */
export async function loadFeeds(flags: FeedFlags): Promise<Sources> {
  const { contact } = flags;
  // What comes from the web may lead to the web, and to the hosts that the user named in a flag
  // or a file, but not into the rest of their network.
  const named = flags.feed.filter(isUrl);
  const webHosts = () => listedHosts(["*", ...named], "");

  async function read(address: string) {
    if (isUrl(address)) {
      const hosts = named.includes(address) ? ANY_HOST : webHosts();
      return feedOrListOf(await fetchFeed(address, { hosts, contact }));
    }
    const text = await readText(address, flags.encoding);
    if (!isOpml(text)) return readFeed(text);
    const listed = readOpml(text);
    named.push(...listed.filter(isUrl));
    return listed.map((feed) =>
      isUrl(feed) || isAbsolute(feed) ? feed : join(dirname(address), feed),
    );
  }

  // Cron mails whatever a job writes to standard error, so only a terminal gets a bar.
  const bar = process.stderr.isTTY ? progressBar() : undefined;
  const outcome = await readFeeds(flags.feed, {
    read: (address) => read(address).catch((error) => Promise.reject(fileError(address, error))),
    onProgress: (done, total) => total > 1 && bar?.update("Reading feeds", done, total),
  }).finally(bar?.stop);
  for (const { detail } of outcome.errors) warn(`skipped ${oneLine(detail)}`);
  const hosts = named.length > 0 ? webHosts() : ANY_HOST;
  return { ...outcome, readPage: pageReader(flags.pages ? { hosts, contact } : undefined) };
}
