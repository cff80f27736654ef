import type { Changes } from "../tree/find-changes.js";
import type { Part } from "../tree/part.js";
import { definedName, definitionsNeeded } from "./definitions.js";
import { isImport } from "./imports.js";

/** Mends what a merge by selector cannot see: the definitions that authors' values need, and where imports must stand. */
export function finishSheet(merged: Part, game: Part, mods: readonly { tree: Part; changes: Changes }[]): Part {
  const defined = new Set(merged.children.map(definedName));
  const retired = mods.flatMap(({ tree, changes }) => {
    const gone = tree.children.filter((part) => definedName(part) && !defined.has(definedName(part)));
    const authored = changes.list.flatMap((change) =>
      change.kind === "value" && change.value ? [{ ...change.part, attributes: [change.value] }] : [],
    );
    const needed = definitionsNeeded(authored, gone);
    for (const part of needed) defined.add(definedName(part));
    return needed;
  });
  // An author who deleted a definition deleted its uses too, but could not know of those that the game has added since.
  const deleted = game.children.filter((part) => definedName(part) && !defined.has(definedName(part)));
  const seen = new Set(mods.flatMap(({ tree }) => definitionsNeeded(tree.children, deleted)));
  const restored = definitionsNeeded(merged.children, deleted).filter((part) => !seen.has(part));

  const lead = [game, ...mods.map(({ tree }) => tree)].every(importsLead);
  const imports = merged.children.filter((part, index) => isImport(part) && (lead || index < leadingImports(merged)));
  const rest = merged.children.filter((part) => !imports.includes(part));
  return { ...merged, children: [...imports, ...restored, ...retired, ...rest] };
}

function leadingImports({ children }: Part): number {
  const first = children.findIndex((part) => !isImport(part));
  return first < 0 ? children.length : first;
}

function importsLead(sheet: Part): boolean {
  return sheet.children.filter(isImport).length === leadingImports(sheet);
}
