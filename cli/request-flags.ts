// The request's fields as flags. Descriptions and checks come from the request schema.
import { InvalidArgumentError, Option } from "commander";
import * as z from "zod/mini";
import { requestSchema } from "../core/request/request.ts";

const { length, ...fields } = requestSchema.shape;
const LENGTH_UNITS = length.def.innerType.shape;
const SCHEMAS = { ...fields, ...LENGTH_UNITS };

/** Each flag's field, and what `--help` calls its value. */
const FLAGS = {
  query: "<words>",
  narrative: "<text>",
  sentences: "<count>",
  words: "<count>",
  characters: "<count>",
  ratio: "<share>",
  edit: "",
  method: "<name>",
  lambda: "<number>",
  unit: "<unit>",
  order: "<order>",
  language: "<code>",
  explain: "",
};
type FlagName = keyof typeof FLAGS;

export type RequestFlags = Partial<Record<FlagName, unknown>>;
export const FLAG_NAMES = Object.keys(FLAGS) as FlagName[];

export function descriptionOf(name: keyof typeof requestSchema.shape | FlagName): string {
  return z.globalRegistry.get({ ...SCHEMAS, length }[name])?.description ?? "";
}

export function requestFlag(name: FlagName): Option {
  if (name === "edit") return new Option("--no-edit", "Give whole sentences, exactly as written");
  const option = new Option(`--${name} ${FLAGS[name]}`.trim(), descriptionOf(name));
  const { def } = SCHEMAS[name].def.innerType;
  if (def.type === "enum") option.choices(Object.keys(def.entries));
  if (def.type === "number") option.argParser(parseNumber);
  return option;
}

function parseNumber(text: string): number {
  if (!/^-?\d*\.?\d+$/.test(text)) {
    throw new InvalidArgumentError("Give a number such as 3 or 0.5.");
  }
  return Number(text);
}

/** The part of a request that the flags give. */
export function requestOf(flags: RequestFlags): Record<string, unknown> {
  const request: Record<string, unknown> = {};
  for (const name of FLAG_NAMES) {
    // Commander makes `edit` true when `--no-edit` is not given, which must not override a file.
    if (flags[name] === undefined || (name === "edit" && flags.edit)) continue;
    if (name in LENGTH_UNITS) request.length = { ...Object(request.length), [name]: flags[name] };
    else request[name] = flags[name];
  }
  return request;
}

/** The flag that sets a request field such as `length.words`. */
export function flagOf(field: string): string | undefined {
  const name = field.replace("length.", "");
  return name in FLAGS ? `--${name}` : undefined;
}
