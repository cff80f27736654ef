/** One attribute of a layout element. */
export interface LayoutAttribute {
  /** The attribute's name, such as `id` or `class`. */
  readonly name: string;
  /** The value as XML spells it, so a reference keeps its `s2r://` or `file://`. */
  readonly value: string;
  /** True when the compiled tree stores the value as a reference to a file, and not as plain text. */
  readonly reference?: boolean;
}

/**
 * An element of a Panorama layout, as in its XML. The top one is `root`, which holds `styles`, `scripts`, `snippets`
 * and one panel. A panel's tag is its type.
 */
export interface LayoutElement {
  /** `root`, `styles`, `include`, `snippet` and so on, or a panel type such as `Label`. */
  readonly tag: string;
  /** The attributes in their written order. */
  readonly attributes: readonly LayoutAttribute[];
  /** The child elements in their written order. */
  readonly children: readonly LayoutElement[];
  /** The code of an inline `script` element. */
  readonly script?: string;
  /** Line and column in the XML that the element was compiled from, where the file records them. */
  readonly position?: readonly [line: number, column: number];
}

/** Limits on a layout. The game's largest has under 2,000 elements and is 17 deep. */
export const MAX_LAYOUT_DEPTH = 100;
export const MAX_LAYOUT_ELEMENTS = 50_000;
export const MAX_TEXT_BYTES = 16 * 1024 * 1024;

/** The value of an element's attribute, or `undefined` when it has none of that name. */
export function layoutAttribute(element: LayoutElement, name: string): string | undefined {
  return element.attributes.find((attribute) => attribute.name === name)?.value;
}

/** Tells whether two layouts have the same elements, attributes and order. Source positions do not count. */
export function equalLayouts(a: LayoutElement, b: LayoutElement): boolean {
  return (
    a.tag === b.tag &&
    a.script === b.script &&
    sameLists(a.attributes, b.attributes, (x, y) => x.name === y.name && x.value === y.value) &&
    sameLists(a.children, b.children, equalLayouts)
  );
}

function sameLists<T>(a: readonly T[], b: readonly T[], same: (x: T, y: T) => boolean): boolean {
  return (
    a.length === b.length &&
    a.every((item, index) => {
      const other = b[index];
      return other !== undefined && same(item, other);
    })
  );
}
