import { type Command, Option } from "commander";
import type { Headings } from "../../core/read/headings.ts";
import { requestSchema, validate } from "../../core/request/request.ts";
import { tidy } from "../../core/text/tidy.ts";
import { loadModel } from "../../node/load-model.ts";
import { checkOutputs } from "../../node/output.ts";
import {
  listPages,
  type PageReport,
  type SiteOptions,
  updateSite,
  writeSummaries,
} from "../../node/site/site.ts";
import { progressBar } from "../progress-bar.ts";
import { type RequestFlags, requestFlag, requestOf } from "../request-flags.ts";
import { print, warn } from "../terminal.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends RequestFlags, Omit<SiteOptions, "request" | "headings"> {
  heading?: Headings;
  verbose?: boolean;
}

const REQUEST_FLAGS = [
  "sentences",
  "words",
  "characters",
  "ratio",
  "edit",
  "method",
  "language",
] as const;

const MORE_HELP = `
Lengths may be combined, and all must hold. Default: 3 sentences.

In your templates:
  data-gistwire-body         this element is the article
  data-gistwire-ignore       leave this element out; on <body>, the whole page
  data-gistwire-placeholder  put the box in this element, however short the article

Example:
  npx @11ty/eleventy && gistwire site _site --description`;

export function register(program: Command): void {
  const command = program
    .command("site")
    .description('write a "Key points" box into each article of a built static site')
    .argument("<dir>", "The folder that your generator wrote");
  for (const name of REQUEST_FLAGS) command.addOption(requestFlag(name));
  command
    .option("--heading <[language=]text>", "The box's heading. Repeatable", addHeading)
    .option("--min-words <count>", "Skip shorter articles", wholeNumber(0), 120)
    .option("--description", "Also write a teaser into missing or empty meta descriptions")
    .addOption(
      new Option(
        "--replace-site-description",
        "The same, and over a theme's site-wide one",
      ).implies({ description: true }),
    )
    .option("--json <file>", "Also write all summaries to this file, for templates")
    .option("--no-box", "Write no boxes, and remove earlier ones")
    .option("--dry-run", "Say what would happen to each page, and write nothing")
    .option("--verbose", "Say what happens to each page")
    .option("--model <path>", "A model file. Default: the shipped model of each page's language")
    .option("--encoding <name>", "Of the pages. Default: detected")
    .addHelpText("after", MORE_HELP)
    .action(run);
}

function addHeading(value: string, headings: Headings = {}): Headings {
  const [, language = "*", text] = value.match(/^(?:([a-z]{2,3}(?:-\w+)?)=)?(.*)$/is) ?? [];
  return { ...headings, [language.toLowerCase()]: text };
}

async function run(folder: string, flags: Options): Promise<void> {
  const started = performance.now();
  const options: SiteOptions = {
    ...flags,
    request: validate(requestSchema, requestOf(flags)),
    headings: flags.heading ?? {},
  };
  const pages = await listPages(folder);
  const models = flags.model ? [flags.model] : [];
  await checkOutputs([flags.json], [...pages.map(({ path }) => path), ...models]);
  await Promise.all(models.map(loadModel)); // So that a bad model is one error, not one a page.

  const signal = interruption();
  const progress = progressBar();
  const onProgress = (done: number) => progress.update("Pages", done, pages.length);
  const reports = await updateSite(pages, options, { onProgress, signal }).finally(progress.stop);
  if (signal.aborted) process.exit(signal.reason);
  if (flags.json && !flags.dryRun) await writeSummaries(flags.json, reports);

  for (const report of reports) {
    if (report.error) warn(`${report.error.message} (${report.error.code})`);
    else if (flags.verbose || flags.dryRun) print(`${report.path}: ${outcomeOf(report)}`);
  }
  print(totals(reports, (performance.now() - started) / 1000, flags));
  if (reports.some(({ error }) => error)) process.exitCode = 1;
}

/** Aborts with the exit status, in place of ending the process among the drafts of its pages. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  process.on("SIGINT", () => controller.abort(130)).on("SIGTERM", () => controller.abort(143));
  return controller.signal;
}

function outcomeOf({ error, skipped, changed }: PageReport): string {
  if (error) return "failed";
  if (skipped) return `skipped, ${skipped}${changed ? "; old box removed" : ""}`;
  return changed ? "summarized" : "summarized, unchanged";
}

function totals(reports: PageReport[], seconds: number, { dryRun, json }: Options): string {
  const counts = new Map<string, number>();
  for (const outcome of reports.map(outcomeOf)) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const changed = reports.filter((report) => report.changed).length;
  const verb = dryRun ? "Dry run: would change" : "Changed";
  return [
    `${verb} ${changed} of ${reports.length} pages in ${seconds.toFixed(1)} s.`,
    ...[...counts]
      .sort((a, b) => b[1] - a[1])
      .map(([outcome, count]) => `${String(count).padStart(7)} ${outcome}`),
    ...descriptionNote(reports),
    ...(json && !dryRun ? [`Wrote ${json}.`] : []),
  ].join("\n");
}

function descriptionNote(reports: PageReport[]): string[] {
  const kept = reports.flatMap(({ keptDescription }) => keptDescription ?? []);
  if (kept.length === 0) return [];
  return [
    `Left a site-wide description in place on ${kept.length} of the pages: "${tidy(kept[0])}"`,
    "To write teasers there too, add --replace-site-description.",
  ];
}
