// `--state` keeps cursors between runs. One file can serve a digest and any number of briefs:
//   { format: "gistwire-state", version: 1, cursors: { digest: "d1.…", "brief ferry": "f1.…" }, check }
import { existsSync } from "node:fs";
import * as z from "zod/mini";
import { hashToken } from "../core/brief/hash.ts";
import { fileError, readText } from "../node/files.ts";
import { checkOutputs, writeOutput } from "../node/output.ts";
import type { FeedFlags } from "./feed-flags.ts";
import { printFully } from "./terminal.ts";

const FORMAT = "gistwire-state";
const VERSION = 1;
/** The cursors that have gone unused longest are dropped. */
const MOST_CURSORS = 100;

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const bodySchema = z.object({ cursors: z.record(z.string(), z.string()), check: z.string() });

/** Where the reader left off under `name`: as the state file has it or, on a first run, at `--since`. */
export async function readPosition(name: string, { state, since, feed }: FeedFlags) {
  if (state === undefined) return since;
  if (state === "-") throw fileError("--state", new Error("name a file"));
  await checkOutputs([state], feed);
  return (await readCursors(state))[name] ?? since;
}

/** Prints the output and only then moves the position, so that news that was not delivered stays new. */
export async function deliver(
  output: string,
  name: string,
  cursor: string,
  { state, format }: FeedFlags,
) {
  await printFully(output.trimEnd(), { isJson: format === "json" });
  if (state === undefined) return;
  // Read again, since another command may have moved its own cursor meanwhile.
  const others = Object.entries(await readCursors(state)).filter(([other]) => other !== name);
  const cursors = Object.fromEntries([[name, cursor], ...others].slice(0, MOST_CURSORS));
  const content = { format: FORMAT, version: VERSION, cursors, check: checkOf(cursors) };
  await writeOutput(state, `${JSON.stringify(content, null, 2)}\n`);
}

/** A cursor with a few letters changed would still be read, and hide or repeat news. */
function checkOf(cursors: Record<string, string>): string {
  return hashToken(Object.values(cursors).sort().join());
}

async function readCursors(path: string): Promise<Record<string, string>> {
  if (!existsSync(path)) return {};
  const refusal = (problem: string) => fileError(path, new Error(problem));
  const value = jsonOf(await readText(path));
  const { version } = headSchema.safeParse(value).data ?? {};
  if (version !== undefined && version > VERSION) {
    throw refusal(
      `this state file has version ${version}; upgrade gistwire, which reads ${VERSION}`,
    );
  }
  const body = bodySchema.safeParse(value).data;
  if (version === VERSION && body && body.check === checkOf(body.cursors)) return body.cursors;
  throw refusal(
    "is damaged, or is no gistwire state file; name another, or delete it to start afresh",
  );
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
