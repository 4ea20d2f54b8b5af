import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { Parser } from "htmlparser2";
import { GistwireError } from "../request/errors.ts";
import { LIMITS } from "../request/limits.ts";
import { BlockText, LINE_BREAK } from "./block-text.ts";
import { type Attributes, isHidden, isIgnored } from "./elements.ts";
import { type Metadata, noteTag, noteText } from "./metadata.ts";
import { type Element, isBlock, newElement } from "./page-element.ts";
import { SkippingTokenizer } from "./tokenizer.ts";

export type { Element };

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

/** The element that a block stands in, past its own `<p>`. */
export function holderOf({ element }: Block): Element {
  return element.name === "p" ? (element.parent ?? element) : element;
}

/** A web page, reduced to what finding its article needs. */
export interface Page {
  elements: Element[];
  blocks: Block[];
  metadata: Metadata;
  /** Whether a paragraph was left out because it is hidden. */
  hidesProse: boolean;
}

/** Hears of every start tag, with the offsets of its `<` and of what follows its `>`. */
type TagListener = (name: string, attributes: Attributes, start: number, end: number) => void;

/** Tags, attributes and pieces of text together, to bound memory. */
const MOST_PIECES = 400_000;
/** Kept as a line break, because a space here could fall inside a word. */
const WRAP_IN_CHINESE = /\r?\n(?<=[\u3001-\u9fff\uff00-\uffef]\r?\n)(?=[ \t]*[\u3001-\u9fff])/g;
const SOURCE_SPACE = /[\t\n\f\r ]{2,}|[\t\n\f\r]/g;

/** Reads a page in one pass. With `reveal`, hidden blocks are read too. */
export function parsePage(html: string, listener?: TagListener, { reveal = false } = {}): Page {
  const reader = new PageReader(reveal, listener);
  // Most of a page is attributes and scripts, which the parser skips faster when it need not decode.
  new Parser(reader, { decodeEntities: false, Tokenizer: SkippingTokenizer }).end(html);
  return reader.page;
}

class PageReader {
  private parser!: Parser;
  private readonly listener?: TagListener;
  private readonly reveal: boolean;
  private current = newElement("", {}, 0, 0);
  readonly page: Page = {
    elements: [this.current],
    blocks: [],
    metadata: new Map(),
    hidesProse: false,
  };
  /** The open block-level elements, innermost last. */
  private readonly holders = [this.current];
  private depth = 0;
  private pieces = 0;
  private characters = 0;
  /** The depth of the outermost open element that is ignored, or 0. */
  private ignoredFrom = 0;
  private isHiding = false;
  /** The open Suspense boundaries, from the outermost whose content React has yet to send. */
  private awaited = 0;
  private lastTag = "";
  // The block that is being read.
  private readonly text = new BlockText();
  private start = 0;
  private opener = this.current;

  constructor(reveal: boolean, listener?: TagListener) {
    this.reveal = reveal;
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
    if (this.listener || name === "meta") decodeValues(attributes);
    this.listener?.(name, attributes, startIndex, endIndex + 1);
    if (this.ignoredFrom) {
      this.page.hidesProse ||= this.isHiding && name === "p";
      return;
    }
    noteTag(metadata, name, attributes);
    const element = newElement(name, attributes, elements.length, startIndex, this.current);
    if (isBlock(element)) this.endBlock();
    if (name === "button" || name === "input") this.holder.hasControl = true;
    this.isHiding =
      isHidden(name, attributes) && !(this.reveal && (isBlock(element) || name === "noscript"));
    if (this.isHiding || isIgnored(name, attributes, this.current.name)) {
      this.ignoredFrom = this.depth;
      return;
    }
    if (name === "br" && !this.text.isEmpty) this.text.add(LINE_BREAK, this.current);
    if (isBlock(element)) this.holders.push(element);
    else this.text.enter(element);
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
      } else this.text.leave(this.current);
      this.current = this.current.parent ?? this.current;
    }
    if (this.ignoredFrom === this.depth--) this.ignoredFrom = 0;
    this.lastTag = "";
  }

  oncomment(text: string) {
    if (text === "$?" || (this.awaited > 0 && /^\$!?$/.test(text))) this.awaited++;
    else if (text === "/$" && this.awaited > 0) this.awaited--;
  }

  ontext(written: string) {
    this.countPiece();
    if (this.ignoredFrom) {
      if (this.ignoredFrom === this.depth) noteText(this.page.metadata, this.lastTag, written);
      return;
    }
    // What stands in for awaited content is only a placeholder.
    if (this.awaited > 0) return;
    const text = written.includes("&") ? decodeHTML(written) : written;
    if (this.text.isEmpty) {
      if (!/\S/.test(text)) return;
      this.opener = this.current;
      this.start = this.parser.startIndex;
    }
    this.characters += text.length;
    checkSize(this.characters, LIMITS.characters, "characters of text");
    const lines = text.replace(this.holder.name === "pre" ? /\n/g : WRAP_IN_CHINESE, LINE_BREAK);
    this.text.add(lines.replace(SOURCE_SPACE, " "), this.current);
  }

  onend() {
    this.endBlock();
  }

  private get holder(): Element {
    return this.holders[this.holders.length - 1];
  }

  private countPiece() {
    checkSize(++this.pieces, MOST_PIECES, "tags, attributes and pieces of text");
  }

  private endBlock() {
    if (this.text.isEmpty) return;
    const { start, opener, holder: element } = this;
    const { text, clutter } = this.text.take();
    this.page.blocks.push({ text, element, opener, start, clutter });
  }
}

function decodeValues(attributes: Attributes) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value?.includes("&")) attributes[name] = decodeHTMLAttribute(value);
  }
}

export function checkSize(found: number, limit: number, what: string) {
  if (found > limit) throw new GistwireError("too-large", `has more than ${limit} ${what}`);
}
