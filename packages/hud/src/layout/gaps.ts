import { align } from "../tree/align.js";
import { idOf, type Part, subtree, valueIn } from "../tree/part.js";
import { isPanel, layoutDialect, sectionOf } from "./dialect.js";

/** Something of today's layout that the game's code may look for, and that a mod's layout lacks. */
export interface Gap {
  /** `type` is a panel that is there, as another type. */
  readonly kind: "id" | "snippet" | "type";
  /** The id or the snippet's name. An id inside a snippet is given as `Snippet/id`. */
  readonly name: string;
  /** Today's part. */
  readonly part: Part;
  /** For `type`, the mod's type. */
  readonly found?: string;
}

/** Each snippet's panels by its name, and the layout's own under the empty name. Ids are looked up within one of these. */
export function scopesOf(layout: Part): Map<string, Part[]> {
  const scopes = new Map([["", subtree(layout, ({ tag }) => tag !== "snippets").filter(isPanel)]]);
  for (const snippet of sectionOf(layout, "snippets")) {
    const name = valueIn(snippet, "name");
    if (name && !scopes.has(name)) scopes.set(name, subtree(snippet).filter(isPanel));
  }
  return scopes;
}

/** Lists the gaps in the order of today's layout. Ids match by case. */
export function findGaps(layout: Part, game: Part): Gap[] {
  const ours = scopesOf(layout);
  const { forward } = align(game, layout, layoutDialect);
  const gaps = sectionOf(game, "snippets").flatMap((part): Gap[] => {
    const name = valueIn(part, "name") ?? "";
    return ours.has(name) ? [] : [{ kind: "snippet", name, part }];
  });
  for (const [scope, panels] of scopesOf(game)) {
    if (!ours.has(scope)) continue;
    const ids = new Set(ours.get(scope)?.map(idOf));
    for (const part of panels) {
      const [id, found] = [idOf(part), forward.get(part)?.tag];
      const name = `${scope && `${scope}/`}${id ?? "the top panel"}`;
      // The engine makes the top panel itself, and loads the layout only into a panel of that type.
      const isTyped = id !== undefined || (scope === "" && part === panels[0]);
      if (id && !ids.has(id)) gaps.push({ kind: "id", name, part });
      else if (isTyped && found && found !== part.tag) gaps.push({ kind: "type", name, part, found });
    }
  }
  return gaps;
}

export function namesOf(gaps: readonly Gap[], kind: Gap["kind"]): string[] {
  return [...new Set(gaps.filter((gap) => gap.kind === kind).map(({ name }) => name))];
}

/** The engine loads a layout, and a snippet, only when it has exactly one top panel. */
export function isWellFormed(layout: Part): boolean {
  return [layout, ...sectionOf(layout, "snippets")].every((top) => top.children.filter(isPanel).length === 1);
}
