import { type Command, Option } from "commander";
import { parseRequest } from "../../core/read/prepare.ts";
import { GistwireError } from "../../core/request/errors.ts";
import { LIMITS } from "../../core/request/limits.ts";
import { invalidField } from "../../core/request/request.ts";
import { summarizeJob } from "../../core/summarize.ts";
import { fetchJob } from "../../io/fetch/fetch-job.ts";
import { ANY_HOST, isUrl } from "../../io/fetch/hosts.ts";
import { type FileInput, FORMATS, type InputOptions, readInputs } from "../../node/documents.ts";
import { fileError } from "../../node/files.ts";
import { modelLoader } from "../../node/model-loader.ts";
import { explanation } from "../explanation.ts";
import {
  descriptionOf,
  FLAG_NAMES,
  flagOf,
  type RequestFlags,
  requestFlag,
  requestOf,
} from "../request-flags.ts";
import { print, printJson, warn } from "../terminal.ts";

interface Options extends RequestFlags, InputOptions {
  title?: string;
  alreadyRead?: string[];
  model?: string;
  json?: boolean;
}

/** The documents of a request, by its field. */
type Inputs = Record<"documents" | "alreadyRead", FileInput[]>;

const STATUS_NOTES = {
  "nothing-new": "nothing is new: all of it was already read",
  "no-match": "nothing is about the query",
};

const MORE_HELP = `
Length: --sentences, --words, --characters and --ratio.
${descriptionOf("length")}.

Examples:
  gistwire summarize article.html
  gistwire summarize article.html --sentences 2 --characters 160
  gistwire summarize monday/ --query "ferry strike" --words 60
  gistwire summarize today.txt --already-read yesterday.txt --json`;

export function register(program: Command): void {
  const command = program
    .command("summarize")
    .description("summarize articles, as one set")
    .argument(
      "[file|url...]",
      "Text, Markdown, HTML, JSON Lines or folders of them. Default: standard input",
    );
  for (const name of FLAG_NAMES) command.addOption(requestFlag(name));
  const add = (source: string, sources: string[] = []) => [...sources, source];
  command
    .option("--already-read <file|url>", `${descriptionOf("alreadyRead")}. Repeatable`, add)
    .option("--title <text>", descriptionOf("title"))
    .option("--model <path>", "A model file. Default: the shipped model of the language")
    .addOption(new Option("--format <name>", "Of the files. Default: by name").choices(FORMATS))
    .option("--encoding <name>", "Of the files, such as gbk or windows-1252. Default: detected")
    .option("--json", "Print the whole result as JSON")
    .addHelpText("after", MORE_HELP)
    .action(async (sources: string[], options: Options) => {
      if (sources.length === 0 && process.stdin.isTTY) command.help({ error: true });
      const inputs = await readAll(sources.length > 0 ? sources : ["-"], options);
      await run(inputs, options).catch((error) => Promise.reject(inUserTerms(error, inputs)));
    });
}

async function readAll(sources: string[], options: Options): Promise<Inputs> {
  const documents = await readSources(sources, options);
  if (documents.length === 0) throw fileError(sources[0], new Error("holds no document"));
  const { alreadyRead = [], encoding } = options;
  return { documents, alreadyRead: await readSources(alreadyRead, { encoding }) };
}

async function readSources(sources: string[], options: InputOptions): Promise<FileInput[]> {
  const inputs: FileInput[] = [];
  for (const place of sources) {
    const found = isUrl(place) ? [{ place, input: { url: place } }] : readInputs(place, options);
    for await (const input of found) {
      if (inputs.push(input) <= LIMITS.documents) continue;
      const message = `one summary takes at most ${LIMITS.documents} documents`;
      throw fileError(input.place, new GistwireError("too-large", message));
    }
  }
  return inputs;
}

async function run(inputs: Inputs, options: Options): Promise<void> {
  const request = parseRequest(buildRequest(inputs, options));
  const { job } = await fetchJob(request, { hosts: ANY_HOST });
  for (const { document, detail } of job.errors ?? []) {
    warn(`skipped ${inputs.documents[document].place}: ${detail.replace(/^\S+: /, "")}`);
  }
  const model = await modelLoader(options.model)(job.language);
  if (model && model.language !== job.language) {
    warn(`the model is not used: it is for ${model.language}, and the text is in ${job.language}`);
  }
  const result = summarizeJob(job, model);
  if (options.json) {
    printJson(result);
    return;
  }
  if (result.status === "ok") print(result.summary);
  else warn(STATUS_NOTES[result.status]);
  if (result.candidates) print(`\n${explanation(result, job.documents)}`);
}

/** A JSON file that is a whole request brings its own options, which flags override. */
function buildRequest({ documents, alreadyRead }: Inputs, options: Options) {
  const { title } = options;
  if (title !== undefined && documents.length > 1) {
    throw invalidField("--title", "belongs to a single document, and there are several");
  }
  return {
    ...documents[0].options,
    ...requestOf(options),
    documents: documents.map(({ input }) => (title === undefined ? input : { ...input, title })),
    ...(alreadyRead.length > 0 && { alreadyRead: alreadyRead.map(({ input }) => input) }),
  };
}

/** Names the file or flag at fault in place of the request's field. */
function inUserTerms(error: unknown, inputs: Inputs): unknown {
  if (!(error instanceof GistwireError) || !error.field) return error;
  const [list, index = 0, part] = error.field.split(".");
  const place = flagOf(error.field) ?? inputs[list as keyof Inputs]?.[Number(index)]?.place;
  if (!place || (error.code === "too-large" && !part)) return error;
  const problem = error.message.replace(`${error.field}: `, part === "date" ? "date: " : "");
  return fileError(place, new GistwireError(error.code, problem));
}
