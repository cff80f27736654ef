import { insertAsAuthored } from "../tree/order.js";
import { type Part, valueIn } from "../tree/part.js";
import { pathOfUrl } from "../urls.js";
import { sectionOf } from "./dialect.js";

const SECTION_ORDER = ["styles", "scripts"];

/** The game path of an `include`. */
export function includedPath(part: Part): string | undefined {
  return part.tag === "include" ? pathOfUrl(valueIn(part, "src") ?? "") : undefined;
}

export function includedPaths(layout: Part, ...sections: string[]): string[] {
  const parts = (sections.length > 0 ? sections : SECTION_ORDER).flatMap((tag) => sectionOf(layout, tag));
  return parts.flatMap((part) => includedPath(part) ?? []);
}

export function withoutIncludes(layout: Part, paths: readonly string[]): Part {
  if (paths.length === 0) return layout;
  const stays = (part: Part) => !paths.includes(includedPath(part) ?? "");
  const pruned = (part: Part) =>
    SECTION_ORDER.includes(part.tag) ? { ...part, children: part.children.filter(stays) } : part;
  return { ...layout, children: layout.children.map(pruned) };
}

/** Adds some of today's includes, each straight after the one that it follows today, and so before the author's own. */
export function withIncludes(layout: Part, game: Part, paths: readonly string[]): Part {
  let { children } = layout;
  for (const [rank, tag] of SECTION_ORDER.entries()) {
    const today = sectionOf(game, tag);
    if (!today.some((part) => paths.includes(includedPath(part) ?? ""))) continue;
    const index = children.findIndex((part) => part.tag === tag);
    const section = children[index] ?? { tag, attributes: [], children: [] };
    const standIn = (part: Part) => section.children.find((own) => includedPath(own) === includedPath(part)) ?? part;
    const added = new Set(today.filter((part) => paths.includes(includedPath(part) ?? "")));
    const merged = insertAsAuthored(section.children.toReversed(), today.map(standIn).toReversed(), added, false);
    const place = index < 0 ? children.findIndex((part) => !SECTION_ORDER.slice(0, rank).includes(part.tag)) : index;
    children = children.toSpliced(place, index < 0 ? 0 : 1, { ...section, children: merged.toReversed() });
  }
  return { ...layout, children };
}
