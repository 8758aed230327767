// The page is made of elements and text nodes, never of markup, so a name can only ever be text.

export type Child = Node | string | false | null | undefined;
type Attributes = Readonly<Record<string, string | number | boolean | null | undefined>>;

function fill<Made extends Element>(made: Made, attributes: Attributes, children: readonly Child[]): Made {
  for (const [name, value] of Object.entries(attributes))
    if (value !== false && value !== null && value !== undefined)
      made.setAttribute(name, value === true ? "" : String(value));
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: Child, attributes: Attributes, onPress: () => void): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onPress);
  return made;
}

/** One of those in index.html. */
export function byId(id: string): HTMLElement {
  return document.getElementById(id)!;
}

/** A screenful on a TV, and a stretch of the page on a phone. */
export function page(title: string, aside: Child, ...content: Child[]): HTMLElement {
  const header = element("header", {}, element("h2", {}, title), aside && element("p", { class: "aside" }, aside));
  return element("section", { class: "page" }, header, element("div", { class: "content" }, ...content));
}

export function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
