import { branchOf, type Fingerprint, type Key, keyOf } from "./fingerprint.js";

type Node = Fingerprint | undefined;

/** A map with members replaced where they stand, added at the end, or (for `undefined`) removed. Each is named once. */
export function withMembers(map: Fingerprint, changes: Iterable<readonly [string, Node]>): Fingerprint {
  let isChanged = false;
  const keys = [...map.keys];
  const members: Node[] = [...map.children];
  for (const [name, member] of changes) {
    isChanged = true;
    const position = map.positionOf(name);
    if (position >= 0) members[position] = member;
    else if (member) members[keys.push(keyOf(name)) - 1] = member;
  }
  if (!isChanged) return map;
  const keptKeys = keys.filter((_, position) => members[position]);
  return branchOf("map", map.label, keptKeys, members.filter(isPresent));
}

/** A map with only the members that `keeps` accepts. */
export function onlyMembers(map: Fingerprint, keeps: (key: Key) => boolean): Fingerprint {
  const kept = map.keys.map(keeps);
  if (kept.every(Boolean)) return map;
  const isKept = (_: unknown, position: number) => kept[position];
  return branchOf("map", map.label, map.keys.filter(isKept), map.children.filter(isKept));
}

/** A list with the label of `model`. Entries that are `undefined` are left out. */
export function withEntries(model: Fingerprint, entries: readonly Node[]): Fingerprint {
  return branchOf("list", model.label, [], entries.filter(isPresent));
}

/** A map with the label of `model` and no members. */
export function withoutMembers(model: Fingerprint): Fingerprint {
  return branchOf("map", model.label, [], []);
}

/** A map with the same names, and an empty map under each. */
export function namesAlone(map: Fingerprint): Fingerprint {
  const blank = branchOf("map", "", [], []);
  return branchOf("map", "", map.keys, new Array(map.keys.length).fill(blank));
}

function isPresent(node: Node): node is Fingerprint {
  return node !== undefined;
}
