import { invalidField } from "../../core/request/request.ts";

const LENGTHS = ["sentences", "words", "characters", "ratio"] as const;
const COMMON = [
  ...LENGTHS,
  "edit",
  "query",
  "narrative",
  "method",
  "lambda",
  "order",
  "language",
] as const;

/** The options of a POST whose body is the document itself. */
export const RAW_BODY_PARAMETERS = [...COMMON, "title", "alreadyRead", "unit", "explain"] as const;
/** The options of the keyless GET. */
export const SITE_SUMMARY_PARAMETERS = ["url", ...COMMON] as const;

const LENGTH_PARAMETERS: readonly string[] = LENGTHS;
const NUMERIC_PARAMETERS = [...LENGTH_PARAMETERS, "lambda"];
const FLAG_VALUES = new Map([
  ["", true],
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

/**
 * Turns a query string such as `?words=60&explain` into request fields. A value of the wrong kind
 * is passed on as text, for the request's schema to refuse by name.
 */
export function queryOptions(url: string, allowed: readonly string[]): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  const parameters = new URL(url).searchParams;
  for (const [name, text] of parameters) {
    if (!allowed.includes(name)) throw invalidField(name, `use only ${allowed.join(", ")} here`);
    if (parameters.getAll(name).length > 1) throw invalidField(name, "give it only once");
    const value = parseValue(name, text);
    if (!LENGTH_PARAMETERS.includes(name)) options[name] = value;
    else options.length = { ...(options.length as object), [name]: value };
  }
  return options;
}

function parseValue(name: string, text: string): unknown {
  if (name === "explain" || name === "edit") return FLAG_VALUES.get(text) ?? text;
  return NUMERIC_PARAMETERS.includes(name) && /^-?\d*\.?\d+$/.test(text) ? Number(text) : text;
}
