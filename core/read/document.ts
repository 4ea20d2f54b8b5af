import { GistwireError } from "../errors.ts";
import { type DocumentInput, invalidField } from "../request.ts";
import { dateProblem, parseDate } from "./dates.ts";

/** A document as plain text, in which a blank line ends a paragraph. */
export interface Document {
  id: string | number | null;
  title: string | null;
  date: string | null;
  url: string | null;
  text: string;
  /** `date` in milliseconds since 1970. */
  time?: number;
  /** Whether `text` came out of markup, so that the caller does not have it. */
  extracted: boolean;
  /** The language that the markup declares, which templates often get wrong. */
  declaredLanguage?: string;
}

/** Turns one input into plain text. `field` is the path, such as `documents.2.`, that errors name. */
export function readDocument(input: DocumentInput, field = ""): Document {
  const { id = null, title = null, date = null, url = null, text } = input;
  if (text === undefined && url) {
    const message = `${field}url: the library does not fetch; pass the page as html`;
    throw new GistwireError("url-unsupported", message, { field: `${field}url` });
  }
  if (text === undefined) throw invalidField(`${field}text`, "give text, html or markdown");
  const time = date ? parseDate(date) : undefined;
  if (date && time === undefined) throw invalidField(`${field}date`, dateProblem(date));
  return { id, title, date, url, text, time, extracted: false };
}
