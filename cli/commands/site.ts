import type { Command } from "commander";
import type { Headings } from "../../core/read/headings.ts";
import { requestSchema, validate } from "../../core/request/request.ts";
import { modelLoader } from "../../node/model-loader.ts";
import {
  listPages,
  type PageReport,
  type SiteOptions,
  updatePage,
  writeSummaries,
} from "../../node/site/site.ts";
import { progressBar } from "../progress-bar.ts";
import { type RequestFlags, requestFlag, requestOf } from "../request-flags.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends RequestFlags, Omit<SiteOptions, "request" | "modelFor" | "headings"> {
  heading?: Headings;
  json?: string;
  model?: string;
  verbose?: boolean;
}

const MORE_HELP = `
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
  for (const name of ["sentences", "words", "method", "language"] as const) {
    command.addOption(requestFlag(name));
  }
  command
    .option("--heading <[language=]text>", "The box's heading. Repeatable", addHeading)
    .option("--min-words <count>", "Skip shorter articles", wholeNumber(0), 120)
    .option("--description", "Also fill in missing meta descriptions")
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

async function run(folder: string, options: Options): Promise<void> {
  const started = performance.now();
  const siteOptions = {
    ...options,
    request: validate(requestSchema, requestOf(options)),
    modelFor: modelLoader(options.model),
    headings: options.heading ?? {},
  };
  // A handler runs only between two pages, so that none is caught half replaced.
  process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));
  const reports = await updatePages(folder, siteOptions);
  if (options.json && !options.dryRun) writeSummaries(options.json, reports);

  for (const report of reports) {
    if (report.error) console.error(`gistwire: ${report.error.message} (${report.error.code})`);
    else if (options.verbose || options.dryRun) console.log(`${report.path}: ${outcomeOf(report)}`);
  }
  console.log(totals(reports, (performance.now() - started) / 1000, options));
  if (reports.some(({ error }) => error)) process.exitCode = 1;
}

async function updatePages(folder: string, options: SiteOptions): Promise<PageReport[]> {
  const paths = await listPages(folder);
  const progress = progressBar();
  const reports: PageReport[] = [];
  try {
    for (const path of paths) {
      reports.push(await updatePage(folder, path, options));
      progress.update("Pages", reports.length, paths.length);
    }
  } finally {
    progress.stop();
  }
  return reports;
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
    ...(json && !dryRun ? [`Wrote ${json}.`] : []),
  ].join("\n");
}
