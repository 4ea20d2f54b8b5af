// Everything on a page is built here. Strings become text nodes, so they are never read as markup.

type Absent = false | null | undefined;
export type Content = Node | string | Absent | Content[];
type Attributes = Record<string, string | number | true | Absent | ((event: MouseEvent) => void)>;

/**
 * Makes an element. An attribute whose value is a function is a listener.
 *
 * @example
 * html("button", { type: "button", onclick: save }, "Save");
 */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  return fill(withAttributes(document.createElement(tag), attributes), content);
}

export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Attributes,
  ...content: Content[]
) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(withAttributes(element, attributes), content);
}

/** Replaces what is inside `parent`. */
export function fill<Parent extends ParentNode>(parent: Parent, ...content: Content[]): Parent {
  const append = (item: Content) => {
    if (Array.isArray(item)) item.forEach(append);
    else if (item) parent.append(item);
  };
  parent.replaceChildren();
  append(content);
  return parent;
}

function withAttributes<Made extends Element>(element: Made, attributes: Attributes): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as () => void);
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  return element;
}
