import { GistwireError } from "../request/errors.ts";
import type { Document } from "../request/job.ts";
import { LIMITS } from "../request/limits.ts";
import { type DocumentInput, invalidField } from "../request/request.ts";
import { dateProblem, parseDate } from "./dates.ts";
import { extract } from "./markup.ts";

const FORMATS = ["text", "html", "markdown"] as const;

/** Turns one input into plain text. `field` is the path, such as `documents.2.`, that errors name. */
export function readDocument(input: DocumentInput, field = ""): Document {
  const format = formatOf(input, field);
  const content = input[format] ?? "";
  const found = format === "text" ? { text: content } : extract(format, content, field + format);
  const date = input.date ?? found.date ?? null;
  const time = date ? parseDate(date) : undefined;
  if (date && time === undefined) throw invalidField(`${field}date`, dateProblem(date));
  return {
    id: input.id ?? null,
    title: input.title ?? found.title?.slice(0, LIMITS.fieldCharacters) ?? null,
    date,
    url: input.url ?? null,
    text: found.text,
    time,
    extracted: format !== "text",
    declaredLanguage: found.language,
  };
}

function formatOf(input: DocumentInput, field: string): (typeof FORMATS)[number] {
  const given = FORMATS.filter((format) => input[format] !== undefined);
  if (given.length === 1) return given[0];
  if (given.length === 0 && input.url) {
    const message = `${field}url: the library does not fetch; pass the page as html`;
    throw new GistwireError("url-unsupported", message, { field: `${field}url` });
  }
  throw invalidField(field + (given[1] ?? "text"), `give exactly one of ${FORMATS.join(", ")}`);
}
