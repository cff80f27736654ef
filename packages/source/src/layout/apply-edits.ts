import { layoutAttribute } from "@modmend/resource/internal";
import type { LayoutElement } from "@modmend/resource/panorama";
import { nearestNames } from "@modmend/rule";
import type { SourceText } from "../text/source-text.js";
import { descendants, type PlacedElement, placeElements } from "./place-elements.js";

const SECTIONS = ["styles", "scripts", "snippets"];

const idOf = (element: LayoutElement) => layoutAttribute(element, "id");

/**
 * Today's layout with a file of edits. Each panel under its `root` names one of today's by id, sets attributes on it and
 * appends children. Includes and snippets join their section, and a snippet replaces its namesake.
 */
export function applyLayoutEdits(today: LayoutElement, file: SourceText): LayoutElement {
  return placeElements(file).children.reduce(
    (layout, edit) => (SECTIONS.includes(edit.tag) ? extendSection(layout, edit) : editPanel(layout, edit, file)),
    today,
  );
}

function extendSection(layout: LayoutElement, section: LayoutElement): LayoutElement {
  const old = layout.children.find(({ tag }) => tag === section.tag);
  if (!old) {
    const earlier = SECTIONS.slice(0, SECTIONS.indexOf(section.tag));
    const at = layout.children.findLastIndex(({ tag }) => earlier.includes(tag)) + 1;
    return { ...layout, children: layout.children.toSpliced(at, 0, section) };
  }
  const nameOf = (it: LayoutElement) => layoutAttribute(it, "src") ?? layoutAttribute(it, "name") ?? it;
  const children = new Map([...old.children, ...section.children].map((it) => [nameOf(it), it]));
  return replaced(layout, old, { ...old, children: [...children.values()] });
}

function editPanel(layout: LayoutElement, edit: PlacedElement, file: SourceText): LayoutElement {
  const id = idOf(edit);
  const tops = layout.children.filter(({ tag }) => !SECTIONS.includes(tag));
  const panels = descendants(layout).filter(idOf);
  const withId = (among: LayoutElement[]) => among.filter((it) => idOf(it) === id);
  const outsideSnippets = withId(tops.flatMap(descendants));
  const found =
    id === undefined
      ? tops.filter(({ tag }) => tag === edit.tag)
      : outsideSnippets.length > 0
        ? outsideSnippets
        : withId(panels);
  const [panel] = found;
  if (!panel || found.length > 1) {
    const nearest =
      id && !panel
        ? nearestNames(
            id,
            panels.map((it) => idOf(it) ?? ""),
          )
        : [];
    const hint = nearest.length > 0 ? ` Nearest: ${nearest.join(", ")}.` : "";
    const what = id === undefined ? `top panel <${edit.tag}>` : `${panel ? "panels" : "panel"} with the id ${id}`;
    const reason = `today's layout has ${found.length || "no"} ${what}.${hint} Name one of its panels by id, and put new ones inside that`;
    throw file.error("no-such-name", reason, edit.start);
  }
  const attributes = new Map([...panel.attributes, ...edit.attributes].map((it) => [it.name, it]));
  const children = [...panel.children, ...edit.children];
  return replaced(layout, panel, { ...panel, attributes: [...attributes.values()], children });
}

function replaced(tree: LayoutElement, old: LayoutElement, element: LayoutElement): LayoutElement {
  return tree === old ? element : { ...tree, children: tree.children.map((child) => replaced(child, old, element)) };
}
