import type { Command } from "commander";
import { renderDigest } from "../../core/brief/digest/render.ts";
import { DEFAULT_STORIES, digestSchema } from "../../core/brief/digest/request.ts";
import { validate } from "../../core/request/request.ts";
import { digestFromFeeds } from "../../io/fetch/from-feeds.ts";
import { modelLoader } from "../../node/model-loader.ts";
import { digestText } from "../digest-text.ts";
import { addFeedFlags, type FeedFlags, loadFeeds } from "../feed-flags.ts";
import { deliver, readPosition } from "../state-file.ts";
import { wholeNumber } from "../whole-number.ts";

interface Flags extends FeedFlags {
  stories?: number;
  topic?: string[];
}

export function register(program: Command): void {
  addFeedFlags(program.command("digest"))
    .description("find the biggest stories in many feeds, each with a summary and its sources")
    .option("--stories <count>", `at most this many (default: ${DEFAULT_STORIES})`, wholeNumber(1))
    .option(
      "--topic <words>",
      "add a section on a standing topic; may be repeated",
      (topic, earlier: string[] = []) => [...earlier, topic],
    )
    .addHelpText(
      "after",
      "\nExample:\n  gistwire digest --feed subscriptions.opml --state morning.json",
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { tz, stories, topic: topics, format } = flags;
  const since = await readPosition("digest", flags);
  const request = validate(digestSchema, { since, tz, stories, topics, format });
  const digest = await digestFromFeeds(request, await loadFeeds(flags), modelLoader(flags.model));
  const output = format
    ? renderDigest(digest, request)
    : digestText(digest, tz, process.stdout.columns);
  await deliver(output, "digest", digest.cursor, flags);
}
