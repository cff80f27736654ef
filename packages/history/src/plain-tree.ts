import type { LeafValue, TreeAdapter } from "./tree-adapter.js";

/** A tree of plain values. Use a `Map` for names such as `"10"`, which an object would reorder. */
export type PlainTree =
  | LeafValue
  | readonly PlainTree[]
  | ReadonlyMap<string, PlainTree>
  | { readonly [name: string]: PlainTree };

function membersOf(map: PlainTree): Iterable<[string, PlainTree]> {
  return map instanceof Map ? map : Object.entries(map as Record<string, PlainTree>);
}

/** The adapter for JSON-like values and `Map`s. A merged map is a `Map` if the game's was. */
export const plainTree: TreeAdapter<PlainTree> = {
  kind(node) {
    if (Array.isArray(node)) return "list";
    return typeof node === "object" && node !== null ? "map" : "leaf";
  },
  forEachMember(map, visit) {
    if (map instanceof Map) map.forEach((member, name) => void visit(name, member));
    else for (const [name, member] of membersOf(map)) visit(name, member);
  },
  member(map, name) {
    if (map instanceof Map) return map.get(name);
    return Object.hasOwn(map as object, name) ? (map as Record<string, PlainTree>)[name] : undefined;
  },
  entries: (list) => list as readonly PlainTree[],
  value: (leaf) => leaf as LeafValue,
  withMembers(map, changes) {
    const members = new Map(membersOf(map));
    for (const [name, member] of changes) {
      if (member === undefined) members.delete(name);
      else members.set(name, member);
    }
    return map instanceof Map ? members : Object.fromEntries(members);
  },
  withEntries: (_, entries) => entries,
};
