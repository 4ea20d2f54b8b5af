import { invalidField, lengthSchema, requestSchema } from "../../core/request/request.ts";
import { optionsFromText } from "../../core/request/text-options.ts";

/** A request's fields as a query string has them, where each kind of length stands by itself. */
export const PARAMETERS = { ...lengthSchema.shape, ...requestSchema.shape };
type Parameter = keyof typeof PARAMETERS;

/** The options of a POST whose body is the document itself. */
export const RAW_BODY_PARAMETERS = allExcept("url");
/** The options of the keyless GET, which gives no more than sentences of a page. */
export const SITE_SUMMARY_PARAMETERS = allExcept("title", "alreadyRead", "unit", "explain");

function allExcept<Left extends Parameter>(...names: Left[]) {
  const inBody = ["text", "html", "markdown", "documents", "length"] as const;
  const left: string[] = [...inBody, ...names];
  const rest = Object.keys(PARAMETERS).filter((name) => !left.includes(name));
  return rest as Exclude<Parameter, Left | (typeof inBody)[number]>[];
}

/** Turns a query string such as `?words=60&explain` into request fields. */
export function queryOptions(url: string, allowed: readonly string[]): Record<string, unknown> {
  const parameters = new URL(url).searchParams;
  for (const name of parameters.keys()) {
    if (!allowed.includes(name)) throw invalidField(name, `use only ${allowed.join(", ")} here`);
    if (parameters.getAll(name).length > 1) throw invalidField(name, "give it only once");
  }
  const options: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(optionsFromText({ shape: PARAMETERS }, parameters))) {
    if (name in lengthSchema.shape) options.length = { ...Object(options.length), [name]: value };
    else options[name] = value;
  }
  return options;
}
