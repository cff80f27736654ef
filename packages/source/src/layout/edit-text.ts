import { groupBy, remember } from "@modmend/binary/internal";
import { layoutAttribute } from "@modmend/resource/internal";
import type { LayoutElement } from "@modmend/resource/panorama";
import { printLayoutXml } from "@modmend/resource/panorama";
import { alignByName, alignInOrder } from "../text/pair-up.js";
import type { SourceText, TextEdit } from "../text/source-text.js";
import { applySplices, type Span } from "../text/splices.js";
import { TextEditor } from "../text/text-editor.js";
import { descendants, type PlacedElement, placeElements } from "./place-elements.js";

const COMMENTS = /<!\[CDATA\[[\s\S]*?\]\]>|(<!--[\s\S]*?-->)/g;
const ATTRIBUTE = /([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g;

const idOf = (element: LayoutElement) => layoutAttribute(element, "id") ?? "";
const contentOf: (element: LayoutElement) => string = remember(({ tag, attributes, script, children }) => {
  const values = attributes.map(({ name, value }) => `${name}=${value}`).sort();
  return `${JSON.stringify([tag, values, script])}(${children.map(contentOf).join()})`;
});
const nameOr = (unnamed: (element: LayoutElement) => string) => (element: LayoutElement) =>
  idOf(element) ? `#${idOf(element)}` : unnamed(element);
const KEYS = [nameOr(contentOf), nameOr((it) => `${it.tag}.${layoutAttribute(it, "class")}`), nameOr(({ tag }) => tag)];

/** The smallest edit that gives a layout's XML another tree. A panel that has moved takes its own text along. */
export function editLayoutText(file: SourceText, wanted: LayoutElement): TextEdit {
  const root = placeElements(file);
  const [before, after] = [groupBy(descendants(root), idOf), groupBy(descendants(wanted), idOf)];
  const lasting = [...before].filter(([id, all]) => id && all.length === 1 && after.get(id)?.length === 1);
  const editor = new LayoutEditor(file.text, new Map(lasting.map(([id, [element]]) => [id, element])));
  editor.element(root, wanted);
  return { file, splices: editor.splices };
}

class LayoutEditor extends TextEditor {
  /** The panels that both trees have once, by id. */
  readonly #lasting: ReadonlyMap<string, PlacedElement>;

  constructor(text: string, lasting: ReadonlyMap<string, PlacedElement>) {
    super(text, COMMENTS);
    this.#lasting = lasting;
  }

  element(old: PlacedElement, wanted: LayoutElement): void {
    if (contentOf(old) === contentOf(wanted)) return;
    if (old.script !== wanted.script) {
      this.replaceItem(old, () => printLayoutXml(wanted).trimEnd());
      return;
    }
    const { inside } = old;
    if (old.tag !== wanted.tag) {
      const names = inside ? [old.start + "<".length, inside.end + "</".length] : [old.start + "<".length];
      for (const start of names) this.replace({ start, end: start + old.tag.length }, wanted.tag);
    }
    const attributesEnd = this.#attributes(old, wanted);
    if (inside) this.#children(old, inside, wanted);
    else if (wanted.children.length > 0) {
      this.replace({ start: attributesEnd, end: old.end }, this.#printInside(wanted, this.indentAt(old.start)));
    }
  }

  /** Returns where the last attribute ends. */
  #attributes(old: PlacedElement, wanted: LayoutElement): number {
    const nameEnd = old.start + "<".length + old.tag.length;
    const written = [...this.text.slice(nameEnd, old.inside?.start ?? old.end).matchAll(ATTRIBUTE)].map((found) => {
      const start = nameEnd + found.index;
      return { name: found[1] as string, start, end: start + found[0].length };
    });
    const { kept, removed, added } = alignByName(written, wanted.attributes, (it: { name: string }) => it.name);
    const print = (attributes: LayoutElement["attributes"]) => openTag({ tag: "", attributes }).slice("<".length);
    for (const [span, attribute] of kept) {
      if (layoutAttribute(old, span.name) !== attribute.value) this.replace(span, print([attribute]).trimStart());
    }
    for (const span of removed)
      this.replace({ start: written[written.indexOf(span) - 1]?.end ?? nameEnd, end: span.end }, "");
    for (const [after, attributes] of added) this.insert(after?.end ?? nameEnd, print(attributes));
    return written.at(-1)?.end ?? nameEnd;
  }

  #children(old: PlacedElement, inside: Span, wanted: LayoutElement): void {
    const { kept, removed, added } = alignInOrder(old.children, wanted.children, KEYS);
    for (const [child, partner] of kept) this.element(child, partner);
    for (const child of removed) {
      const moved = descendants(child).filter((it) => this.#lasting.has(idOf(it)));
      this.remove(child, moved);
    }
    for (const [after, elements] of added) {
      const prints = elements.map((element) => (indent: string) => this.#print(element, indent));
      if (after) this.insertAfter(after, prints);
      else this.insertFirst(inside, old.children[0], prints);
    }
  }

  #print(element: LayoutElement, indent: string): string {
    const moved = this.#lasting.get(idOf(element));
    // Indenting an inline script would change it.
    if (moved && descendants(moved).every(({ script }) => script === undefined)) {
      const editor = new LayoutEditor(this.text, this.#lasting);
      editor.element(moved, element);
      return applySplices(this.text, editor.splices, moved).replaceAll(
        `\n${this.indentAt(moved.start)}`,
        `\n${indent}`,
      );
    }
    if (element.children.length === 0) return printLayoutXml(element).trimEnd();
    return openTag(element) + this.#printInside(element, indent);
  }

  #printInside({ tag, children }: LayoutElement, indent: string): string {
    const inner = indent + this.tab;
    return `>${children.map((child) => `\n${inner}${this.#print(child, inner)}`).join("")}\n${indent}</${tag}>`;
  }
}

/** A start tag without its `>`. */
function openTag({ tag, attributes }: Pick<LayoutElement, "tag" | "attributes">): string {
  return printLayoutXml({ tag, attributes, children: [] }).slice(0, -" />\n".length);
}
