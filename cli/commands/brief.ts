import type { Command } from "commander";
import { proseOf } from "../../core/brief/prose.ts";
import {
  creditOf,
  oneLine,
  renderBrief,
  STATUS_NOTES,
  sectionsOf,
} from "../../core/brief/render.ts";
import { parseBriefOptions } from "../../core/brief/request.ts";
import type { Brief, BriefSentence } from "../../core/brief/result.ts";
import { pointsOf } from "../../core/request/points.ts";
import { briefFromFeeds } from "../../io/fetch/from-feeds.ts";
import { modelLoader } from "../../node/model-loader.ts";
import { addFeedFlags, type FeedFlags, loadFeeds } from "../feed-flags.ts";
import { deliver, readPosition } from "../state-file.ts";

interface Flags extends FeedFlags {
  words?: string;
  timeline?: boolean;
}

export function register(program: Command): void {
  addFeedFlags(program.command("brief"))
    .description("summarize what feeds say about a topic, with each sentence's source")
    .argument("<query...>", "the topic, in a few words")
    .option("--words <count>", "at most this many words (default: 100)")
    .option("--timeline", "a line or two for each day with news")
    .addHelpText("after", '\nExample:\n  gistwire brief "ferry strike" --feed feed.xml --since 3d')
    .action(run);
}

async function run(query: string[], flags: Flags): Promise<void> {
  const { tz, words, timeline, format } = flags;
  const q = query.join(" ");
  const name = `brief ${oneLine(q)}`;
  const since = await readPosition(name, flags);
  const request = parseBriefOptions({ q, since, tz, words, timeline, format });
  const brief = await briefFromFeeds(request, await loadFeeds(flags), modelLoader(flags.model));
  const output = request.format ? renderBrief(brief, request.format) : asText(brief);
  await deliver(output, name, brief.cursor, flags);
}

function asText(brief: Brief): string {
  if (brief.status !== "ok") return STATUS_NOTES[brief.status];
  const item = (point: BriefSentence[]) => {
    const credit = `${creditOf(point[0], brief.tz)} ${point[0].url ?? ""}`;
    return `- ${oneLine(proseOf(point))}\n  ${oneLine(credit)}`;
  };
  return sectionsOf(brief)
    .map(
      ({ date, sentences }) => (date ? `${date}\n` : "") + pointsOf(sentences).map(item).join("\n"),
    )
    .join("\n\n");
}
