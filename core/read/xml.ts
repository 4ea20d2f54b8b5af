// XML as feeds write it: with HTML's entities, bare ampersands and HTML that nobody escaped.
import { decodeHTMLStrict } from "entities/decode";
import { Parser } from "htmlparser2";
import { LIMITS } from "../request/limits.ts";
import type { Attributes } from "./elements.ts";
import { checkSize } from "./page.ts";
import { SkippingTokenizer } from "./tokenizer.ts";

export interface XmlElement {
  /** In lower case, with the usual prefix of its namespace, whichever one the document chose. */
  name: string;
  /** By lower-case name, with their entities as written. */
  attributes: Attributes;
  children: XmlElement[];
  /** All that stands between its tags, as written. Empty if it was never closed. */
  inner: string;
  closed: boolean;
}

/** By namespace, less its scheme and last slash, on which feeds disagree. */
const USUAL_PREFIXES = new Map([
  ["www.w3.org/2005/atom", "atom:"],
  ["purl.org/atom/ns", "atom:"],
  ["purl.org/atompub/tombstones/1.0", "at:"],
  ["purl.org/dc/elements/1.1", "dc:"],
  ["purl.org/rss/1.0", ""],
  ["purl.org/rss/1.0/modules/content", "content:"],
  ["rssnamespace.org/feedburner/ext/1.0", "feedburner:"],
  ["search.yahoo.com/mrss", "media:"],
  ["www.w3.org/1999/02/22-rdf-syntax-ns", "rdf:"],
]);

/** Elements and attributes together, to bound memory. */
const MOST_PIECES = 400_000;
const STRAY_BRACKET = /<(?=[\d<=$.-])/g;
const CDATA_OR_COMMENT = /<!\[CDATA\[(.*?)(?:\]\]>|$)|<!--.*?(?:-->|$)/s;

/** From the prefixes in scope, such as `a10:` or none, to the usual ones. */
type Prefixes = Record<string, string | undefined>;

/** The document's outermost elements. Text is decoded only when it is asked for. */
export function parseXml(source: string): XmlElement[] {
  const top = newElement("", {});
  const open = [{ element: top, start: 0, prefixes: Object.create(null) as Prefixes }];
  let pieces = 0;
  const countPiece = () => checkSize(++pieces, MOST_PIECES, "tags and attributes");
  const parser: Parser = new Parser(
    {
      onattribute: countPiece,
      onopentag(written, attributes) {
        countPiece();
        checkSize(open.length, LIMITS.nesting, "elements inside one another");
        const parent = open[open.length - 1];
        const prefixes = prefixesIn(attributes, parent.prefixes);
        const element = newElement(usualName(written, prefixes), attributes);
        parent.element.children.push(element);
        open.push({ element, start: parser.endIndex + 1, prefixes });
      },
      onclosetag(_, isImplied) {
        const closing = open.length > 1 ? open.pop() : undefined;
        if (!closing || isImplied) return;
        closing.element.closed = true;
        closing.element.inner = source.slice(
          closing.start,
          source.lastIndexOf("<", parser.endIndex),
        );
      },
    },
    {
      xmlMode: true,
      decodeEntities: false,
      lowerCaseTags: true,
      lowerCaseAttributeNames: true,
      Tokenizer: SkippingTokenizer,
    },
  );
  // Blanked for the parser alone, which would take the rest of "under <5s" for a tag.
  parser.end(source.replace(STRAY_BRACKET, " "));
  return top.children;
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((element) => element.name === name);
}

export function children(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((element) => element.name === name) ?? [];
}

/** The element's text, if it has any. Tags inside it are kept, as HTML that nobody escaped. */
export function textOf(element: XmlElement | undefined): string | undefined {
  // Splitting puts what a CDATA section holds at the odd places.
  const pieces = element?.inner.split(CDATA_OR_COMMENT) ?? [];
  const decoded = pieces.map((piece, index) => (index % 2 ? piece : decodeHTMLStrict(piece)));
  return decoded.join("").trim() || undefined;
}

export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  return decodeHTMLStrict(element?.attributes[name] ?? "").trim() || undefined;
}

function newElement(name: string, attributes: Attributes): XmlElement {
  return { name, attributes, children: [], inner: "", closed: false };
}

function prefixesIn(attributes: Attributes, outer: Prefixes): Prefixes {
  let prefixes = outer;
  for (const name in attributes) {
    if (!name.startsWith("xmlns")) continue;
    if (prefixes === outer) prefixes = Object.create(outer);
    const namespace = attributes[name]?.toLowerCase().replace(/^\s*https?:\/\/|[/#]$/g, "") ?? "";
    prefixes[name === "xmlns" ? "" : `${name.slice(6)}:`] = USUAL_PREFIXES.get(namespace);
  }
  return prefixes;
}

function usualName(written: string, prefixes: Prefixes): string {
  const prefix = written.slice(0, written.indexOf(":") + 1);
  const usual = prefixes[prefix];
  return usual === undefined ? written : usual + written.slice(prefix.length);
}
