import { type Command, Option } from "commander";
import { shownText } from "../../core/brief/prose.ts";
import {
  creditOf,
  oneLine,
  renderBrief,
  STATUS_NOTES,
  sectionsOf,
} from "../../core/brief/render.ts";
import { BRIEF_FORMATS, parseBriefOptions } from "../../core/brief/request.ts";
import type { Brief, BriefSentence } from "../../core/brief/result.ts";
import { readFeed } from "../../core/read/feed.ts";
import { briefFromFeeds, feedOf, fetchFeed } from "../../io/fetch/fetch-feeds.ts";
import { ANY_HOST, listedHosts } from "../../io/fetch/hosts.ts";
import { fileError, readText } from "../../node/files.ts";
import { modelLoader } from "../../node/model-loader.ts";
import { print, warn } from "../terminal.ts";

interface Options {
  feed: string[];
  since?: string;
  tz?: string;
  contact?: string;
  words?: string;
  timeline?: boolean;
  format?: string;
  json?: boolean;
  pages: boolean;
  model?: string;
  encoding?: string;
}

export function register(program: Command): void {
  program
    .command("brief")
    .description("summarize what feeds say about a topic, with each sentence's source")
    .argument("<query...>", "the topic, in a few words")
    .requiredOption("--feed <file|url...>", "RSS, RDF, Atom or JSON feeds; - is standard input")
    .option("--since <when>", "only what is new: a date, a weekday, 12h, 3d or a --json cursor")
    .option(
      "--tz <zone>",
      "the time zone of days and of --since, such as Europe/Paris (default: UTC)",
    )
    .option("--words <count>", "at most this many words (default: 100)")
    .option("--timeline", "a line or two for each day with news")
    .addOption(new Option("--format <name>", "instead of plain text").choices(BRIEF_FORMATS))
    .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
    .option("--no-pages", "do not fetch the pages of articles that a feed gives only a teaser of")
    .addOption(
      new Option("--contact <address>", "an e-mail address or URL, for the User-Agent").env(
        "GISTWIRE_CONTACT",
      ),
    )
    .option("--model <path>", "a model file, instead of the shipped one of the articles' language")
    .option("--encoding <name>", "of feed files, instead of the one that is detected")
    .addHelpText("after", '\nExample:\n  gistwire brief "ferry strike" --feed feed.xml --since 3d')
    .action(run);
}

const isUrl = (address: string) => /^https?:\/\//i.test(address);

async function run(query: string[], options: Options): Promise<void> {
  const { feed: feeds, since, tz, words, timeline, format, contact } = options;
  const request = parseBriefOptions({ q: query.join(" "), since, tz, words, timeline, format });
  // A feed from the web may lead to the web, but not into the user's own network.
  const hosts = feeds.some(isUrl) ? listedHosts(["*", ...feeds.filter(isUrl)], "") : ANY_HOST;
  const brief = await briefFromFeeds(request, feeds, {
    read: (address) => read(address, options),
    pages: options.pages ? { hosts, contact } : undefined,
    modelFor: modelLoader(options.model),
  });
  for (const { detail } of brief.errors ?? []) {
    warn(`skipped ${oneLine(detail)}`);
  }
  print((request.format ? renderBrief(brief, request.format) : asText(brief)).trimEnd());
}

async function read(address: string, { encoding, contact }: Options) {
  const blame = (error: unknown) => Promise.reject(fileError(address, error));
  if (isUrl(address))
    return feedOf(await fetchFeed(address, { hosts: ANY_HOST, contact })).catch(blame);
  const text = await readText(address, encoding);
  return Promise.resolve(text).then(readFeed).catch(blame);
}

function asText(brief: Brief): string {
  if (brief.status !== "ok") return STATUS_NOTES[brief.status];
  const item = (sentence: BriefSentence) =>
    `- ${oneLine(shownText(sentence))}\n  ${oneLine(`${creditOf(sentence, brief.tz)} ${sentence.url ?? ""}`)}`;
  return sectionsOf(brief)
    .map(({ date, sentences }) => (date ? `${date}\n` : "") + sentences.map(item).join("\n"))
    .join("\n\n");
}
