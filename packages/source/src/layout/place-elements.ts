import { type LayoutElement, parseLayoutXml } from "@modmend/resource/panorama";
import type { SourceText } from "../text/source-text.js";
import type { Span } from "../text/splices.js";

/** An element with its place in the XML. */
export interface PlacedElement extends LayoutElement, Span {
  /** What lies between its two tags. An element that closes itself has none. */
  readonly inside: Span | undefined;
  readonly children: readonly PlacedElement[];
}

const MARKUP = /<!--[\s\S]*?-->|<!\[CDATA\[[\s\S]*?\]\]>|<[?!][^>]*>|(<(?:[^>"']|"[^"]*"|'[^']*')*>)/g;

/** Parses a layout, and finds each element's tags. The text is well-formed by then, so they come in the tree's order. */
export function placeElements(file: SourceText): PlacedElement {
  const root = parseLayoutXml(file.unicode, { file: file.path });
  const tags = [...file.text.matchAll(MARKUP)].filter(([, tag]) => tag).reverse();
  const nextTag = (): Span => {
    const { 0: tag, index } = tags.pop() as RegExpExecArray;
    return { start: index, end: index + tag.length };
  };
  function place(element: LayoutElement): PlacedElement {
    const open = nextTag();
    const children = element.children.map(place);
    const close = file.text.endsWith("/>", open.end) ? undefined : nextTag();
    const inside = close && { start: open.end, end: close.start };
    return { ...element, start: open.start, end: (close ?? open).end, inside, children };
  }
  return place(root);
}

/** An element and everything in it. */
export function descendants<Element extends { readonly children: readonly Element[] }>(element: Element): Element[] {
  return [element, ...element.children.flatMap(descendants)];
}
