import { Fingerprint } from "./fingerprint.js";
import { currentForest } from "./forest/current.js";
import { FIRST, LABEL_SHIFT, LIST, MAP, NONE, TRAITS } from "./forest/forest.js";

type Node = Fingerprint | undefined;

/** A map with members replaced where they stand, added at the end, or (for `undefined`) removed. */
export function withMembers(map: Fingerprint, changes: ReadonlyMap<string, Node>): Fingerprint {
  if (changes.size === 0) return map;
  const forest = currentForest();
  const { node, size } = map;
  const start = forest.mark;
  forest.pushSlots(node, 0, size);
  changes.forEach((member, name) => {
    const position = forest.positionOf(node, name);
    if (position !== NONE) forest.replace(start + position * 2, member ? member.node : NONE);
    else if (member) forest.push(forest.name(name), member.node);
  });
  return new Fingerprint(forest, forest.branch(forest.words[node + TRAITS] as number, start));
}

/** A list with the label of `model`. Entries that are `undefined` are left out. */
export function withEntries(model: Fingerprint, entries: readonly Node[]): Fingerprint {
  const forest = currentForest();
  const start = forest.mark;
  for (const entry of entries) if (entry) forest.push(0, entry.node);
  return new Fingerprint(forest, forest.branch(LIST | (forest.name(model.label) << LABEL_SHIFT), start));
}

/** A map with the label of `model` and no members. */
export function withoutMembers(model: Fingerprint): Fingerprint {
  const forest = currentForest();
  return new Fingerprint(forest, forest.branch(MAP | (forest.name(model.label) << LABEL_SHIFT), forest.mark));
}

/** A map with the same names, and an empty map under each. */
export function namesAlone(map: Fingerprint): Fingerprint {
  const forest = currentForest();
  const first = map.node + FIRST;
  const start = forest.mark;
  const blank = forest.branch(MAP, start);
  const end = map.kind === "map" ? first + map.size * 2 : 0;
  for (let slot = first; slot < end; slot += 2) forest.push(forest.words[slot] as number, blank);
  return new Fingerprint(forest, forest.branch(MAP, start));
}

/** The same tree, sharing its nodes with those that were treated so before it. */
export function shared(tree: Fingerprint): Fingerprint {
  return new Fingerprint(currentForest(), tree.node);
}
