import { type Attributes, BLOCKS, isCalledNote, trustOf } from "./elements.ts";

export interface Element {
  name: string;
  /** Its place in `Page.elements`, where a parent comes before its children. */
  index: number;
  parent?: Element;
  /** The offset of its start tag. */
  start: number;
  /** Below 1 for furniture: menus, captions, adverts, comments. */
  trust: number;
  /** The link that it is in, which may lead to a place on the same page. */
  link?: { href: string };
  /** Whether it is in a link to another page. */
  linked: boolean;
  /** Whether it is in a link, or in furniture within a paragraph, such as a photo credit. */
  cluttered: boolean;
  /** Whether it is in an element with `data-gistwire-body`. */
  marked: boolean;
  /** Whether its class calls it a note or a tooltip. */
  calledNote: boolean;
  /** Whether a button or a field stands in it, and in no block within it. */
  hasControl: boolean;
}

export function newElement(
  name: string,
  attributes: Attributes,
  index: number,
  start: number,
  parent?: Element,
): Element {
  const trust = trustOf(name, attributes);
  const link = name === "a" && attributes.href ? { href: attributes.href } : parent?.link;
  const linked = parent?.linked || (link !== undefined && link.href[0] !== "#");
  const cluttered = linked || (!BLOCKS.has(name) && (trust < 1 || !!parent?.cluttered));
  const marked = parent?.marked || "data-gistwire-body" in attributes;
  const calledNote = isCalledNote(name, attributes);
  // biome-ignore format: one shape
  return { name, index, parent, start, trust, link, linked, cluttered, marked, calledNote, hasControl: false };
}

export function isBlock({ name, marked, parent }: Element): boolean {
  return BLOCKS.has(name) || (marked && !parent?.marked);
}
