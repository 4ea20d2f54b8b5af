import { Parser } from "htmlparser2";
import { GistwireError } from "../request/errors.ts";
import { LIMITS } from "../request/limits.ts";
import { type Attributes, BLOCKS, isIgnored, trustOf } from "./elements.ts";
import { type Metadata, noteTag, noteText } from "./metadata.ts";

export interface Element {
  name: string;
  /** Its place in `Page.elements`, where a parent comes before its children. */
  index: number;
  parent?: Element;
  /** The offset of its start tag. */
  start: number;
  /** Below 1 for furniture: menus, captions, adverts, comments. */
  trust: number;
  /** Whether it is in a link. */
  linked: boolean;
  /** Whether it is in a link, or in furniture within a paragraph, such as a photo credit. */
  cluttered: boolean;
  /** Whether it is in an element with `data-gistwire-body`. */
  marked: boolean;
}

/** A run of text between two block-level tags. */
export interface Block {
  text: string;
  /** The innermost block-level element around it. */
  element: Element;
  /** The innermost element around its first word. */
  opener: Element;
  /** The offset of its first word. */
  start: number;
  /** The share of its text that is in cluttered elements. */
  clutter: number;
}

/** A web page, reduced to what finding its article needs. */
export interface Page {
  elements: Element[];
  blocks: Block[];
  metadata: Metadata;
}

/** Hears of every start tag, with the offsets of its `<` and of what follows its `>`. */
export type TagListener = (
  name: string,
  attributes: Attributes,
  start: number,
  end: number,
) => void;

/** Tags, attributes and pieces of text together, to bound memory. */
const MOST_PIECES = 400_000;
/** Stands for `<br>` until white space has been collapsed. */
const LINE_BREAK = "\u2028";
/** Kept as a line break, because a space here could fall inside a word. */
const WRAP_IN_CHINESE = /\r?\n(?<=[\u3001-\u9fff\uff00-\uffef]\r?\n)(?=[ \t]*[\u3001-\u9fff])/g;
const SOURCE_SPACE = /[\t\n\f\r ]{2,}|[\t\n\f\r]/g;

/** Reads a page in one pass. */
export function parsePage(html: string, listener?: TagListener): Page {
  const reader = new PageReader(listener);
  new Parser(reader).end(html);
  return reader.page;
}

class PageReader {
  private parser!: Parser;
  private readonly listener?: TagListener;
  private current = newElement("", {}, 0, 0);
  readonly page: Page = { elements: [this.current], blocks: [], metadata: new Map() };
  /** The open block-level elements, innermost last. */
  private readonly holders = [this.current];
  private depth = 0;
  private pieces = 0;
  private characters = 0;
  /** The depth of the outermost open element that is ignored, or 0. */
  private ignoredFrom = 0;
  private lastTag = "";
  // The block that is being read.
  private text = "";
  private start = 0;
  private clutteredLength = 0;
  private opener = this.current;

  constructor(listener?: TagListener) {
    this.listener = listener;
  }

  onparserinit(parser: Parser) {
    this.parser = parser;
  }

  onopentag(name: string, attributes: Attributes) {
    const { elements, metadata } = this.page;
    this.countPiece();
    if (++this.depth > LIMITS.nesting) {
      const message = `elements are nested more than ${LIMITS.nesting} deep`;
      throw new GistwireError("too-deeply-nested", message);
    }
    this.lastTag = name;
    const { startIndex, endIndex } = this.parser;
    this.listener?.(name, attributes, startIndex, endIndex + 1);
    if (this.ignoredFrom) return;
    noteTag(metadata, name, attributes);
    const element = newElement(name, attributes, elements.length, startIndex, this.current);
    if (isBlock(element)) this.endBlock();
    if (isIgnored(name, attributes) || (name === "code" && this.current.name === "pre")) {
      this.ignoredFrom = this.depth;
      return;
    }
    if (name === "br" && this.text) this.text += LINE_BREAK;
    if (isBlock(element)) this.holders.push(element);
    elements.push(element);
    this.current = element;
  }

  onattribute() {
    this.countPiece();
  }

  onclosetag() {
    if (this.ignoredFrom === 0) {
      if (isBlock(this.current)) {
        this.endBlock();
        this.holders.pop();
      }
      this.current = this.current.parent ?? this.current;
    }
    if (this.ignoredFrom === this.depth--) this.ignoredFrom = 0;
    this.lastTag = "";
  }

  ontext(text: string) {
    this.countPiece();
    if (this.ignoredFrom) {
      if (this.ignoredFrom === this.depth) noteText(this.page.metadata, this.lastTag, text);
      return;
    }
    if (this.text === "") {
      if (!/\S/.test(text)) return;
      this.opener = this.current;
      this.start = this.parser.startIndex;
    }
    this.characters += text.length;
    checkSize(this.characters, LIMITS.characters, "characters of text");
    const inPre = this.holders.at(-1)?.name === "pre";
    const lines = text.replace(inPre ? /\n/g : WRAP_IN_CHINESE, LINE_BREAK);
    const tidy = lines.replace(SOURCE_SPACE, " ");
    if (this.current.cluttered) this.clutteredLength += tidy.length;
    this.text += tidy;
  }

  onend() {
    this.endBlock();
  }

  private countPiece() {
    checkSize(++this.pieces, MOST_PIECES, "tags, attributes and pieces of text");
  }

  private endBlock() {
    if (this.text) {
      const { start, opener } = this;
      const element = this.holders[this.holders.length - 1];
      const text = this.text.trim().replace(/\s{2,}|\u2028/g, collapse);
      const clutter = Math.min(1, this.clutteredLength / text.length);
      this.page.blocks.push({ text, element, opener, start, clutter });
    }
    this.text = "";
    this.clutteredLength = 0;
  }
}

function newElement(
  name: string,
  attributes: Attributes,
  index: number,
  start: number,
  parent?: Element,
): Element {
  const trust = trustOf(name, attributes);
  const linked = parent?.linked || (name === "a" && /^[^#]/.test(attributes.href ?? ""));
  const cluttered = linked || (!BLOCKS.has(name) && (trust < 1 || !!parent?.cluttered));
  const marked = parent?.marked || "data-gistwire-body" in attributes;
  return { name, index, parent, start, trust, linked, cluttered, marked };
}

function isBlock({ name, marked, parent }: Element): boolean {
  return BLOCKS.has(name) || (marked && !parent?.marked);
}

/** One `<br>` ends a line and two end a paragraph. */
function collapse(space: string): string {
  const first = space.indexOf(LINE_BREAK);
  if (first < 0) return " ";
  return first === space.lastIndexOf(LINE_BREAK) ? "\n" : "\n\n";
}

export function checkSize(found: number, limit: number, what: string) {
  if (found > limit) throw new GistwireError("too-large", `has more than ${limit} ${what}`);
}
