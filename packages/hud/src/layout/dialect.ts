import { type Dialect, idOf, type Part, valueIn } from "../tree/part.js";

const SECTIONS = ["styles", "scripts", "snippets"];

export function isPanel({ tag }: Part): boolean {
  return !SECTIONS.includes(tag) && !["root", "include", "script", "snippet"].includes(tag);
}

export function sectionOf(layout: Part, tag: string): readonly Part[] {
  return layout.children.filter((part) => part.tag === tag).flatMap((section) => section.children);
}

export function inSectionOrder(layout: Part): Part {
  const rank = (part: Part) =>
    isPanel(part) ? SECTIONS.length : SECTIONS.indexOf(part.tag.replace(/^script$/, "scripts"));
  return { ...layout, children: layout.children.toSorted((a, b) => rank(a) - rank(b)) };
}

export const layoutDialect: Dialect = {
  kind: "layout",
  label(part, parent) {
    if (part.tag === "include") return `include ${valueIn(part, "src")}`;
    if (part.tag === "snippet") return `snippet ${valueIn(part, "name")}`;
    if (!isPanel(part)) return part.tag;
    return isPanel(parent) ? undefined : "top panel";
  },
  name(part, parentName, scopeName) {
    if (!isPanel(part)) return layoutDialect.label(part, part) ?? part.tag;
    const id = idOf(part);
    if (id) return scopeName ? `${scopeName} #${id}` : `#${id}`;
    if (parentName === "root") return "top panel";
    const firstClass = valueIn(part, "class")?.trim().split(/\s/, 1)[0];
    return `${parentName} > ${part.tag}${firstClass ? `.${firstClass}` : ""}`;
  },
};
