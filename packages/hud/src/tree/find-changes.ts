import { ownContent, sameAttributeList } from "./content.js";
import type { Lineage } from "./lineage.js";
import { digestsOf } from "./outline.js";
import {
  ancestorsOf,
  type Dialect,
  idOf,
  nameParts,
  type Part,
  parentsIn,
  repeatCounter,
  subtree,
  type Value,
  valueIn,
} from "./part.js";

/** One thing that an author did. `key` is the name of one of today's parts, or starts with `+` for a new one. */
export type Change = { readonly key: string; readonly part: Part } & (
  | { readonly kind: "place"; readonly parent: string }
  | { readonly kind: "type" }
  | { readonly kind: "value"; readonly name: string; readonly value: Value | undefined }
  | { readonly kind: "remove"; readonly top: string }
);

/** An author's changes, addressed to today's tree. */
export interface Changes {
  readonly list: readonly Change[];
  /** The keys of the mod's parts. A part that the game has retired has none, unless it is kept. */
  readonly keys: ReadonlyMap<Part, string>;
  /** Retired parts that the author had worked on, and whether they stay because they hold the author's own. */
  readonly stranded: readonly { readonly part: Part; readonly kept: boolean }[];
}

export interface Trees {
  readonly mod: Part;
  readonly game: Part;
  readonly lineage: Lineage;
  readonly dialect: Dialect;
  /** Whether the mod's lacking one of today's parts proves that the author deleted it. */
  wasInBase(part: Part): boolean;
  /** The same for a value that one of the mod's parts lacks. */
  provesLoss(part: Part): boolean;
}

export function findChanges(trees: Trees): Changes {
  const { mod, game, lineage, dialect } = trees;
  const [modNames, gameNames] = [nameParts(mod, dialect), nameParts(game, dialect)];
  const gameParents = parentsIn(game);
  const gameTags = new Set(subtree(game).map(({ tag }) => tag));
  const isRemoved = (part: Part) => !lineage.toGame.backward.has(part) && trees.wasInBase(part);
  const list: Change[] = [];
  const keys = new Map<Part, string>();
  const stranded: { part: Part; kept: boolean }[] = [];
  const number = repeatCounter();

  function newKey(part: Part, parent: Part): string {
    const isNamed = dialect.kind === "layout" && (idOf(part) || dialect.label(part, parent));
    if (isNamed) return number(`+${modNames.get(part)}`);
    // Two mods' unnamed additions are one and the same only when they are equal and have the same parent.
    const [digest] = digestsOf([`${keys.get(parent)}\n${subtree(part).map(ownContent).join("\n")}`]);
    return number(`+${digest}`);
  }

  /** Whether the game has since moved a part into something that the author deleted. */
  function isEngulfed(today: Part): boolean {
    const above = ancestorsOf(today, gameParents).find((it) => isRemoved(it) || lineage.toGame.backward.has(it));
    return above !== undefined && isRemoved(above);
  }

  /** Whether a part that may be no older than the mod now lies in one that is newer, so that it was the game that moved it. */
  function mayBeRehomed(part: Part, today: Part): boolean {
    const parent = gameParents.get(today) ?? game;
    return !trees.provesLoss(part) && !lineage.toGame.backward.has(parent) && !trees.wasInBase(parent);
  }

  function isPlacedByAuthor(part: Part): boolean {
    const today = lineage.toGame.forward.get(part);
    if (today) return (lineage.isMoved(part) && !mayBeRehomed(part, today)) || isEngulfed(today);
    return lineage.origins(part).length === 0 || part.children.some(isPlacedByAuthor);
  }

  function visit(part: Part, parent: Part) {
    const today = lineage.toGame.forward.get(part);
    const origins = lineage.origins(part);
    const edited = editedValues(part, origins).filter(
      (name) => valueIn(part, name) !== undefined || trees.provesLoss(part),
    );
    const isRetyped = !origins.some(({ tag, script }) => tag === part.tag && script === part.script);
    const isRetired = !today && origins.length > 0;
    const isPlaced = isPlacedByAuthor(part);
    // A declaration needs no more of its rule than the selector, so it outlives the game's copy of that rule.
    const outlives = dialect.kind === "style" && edited.some((name) => valueIn(part, name) !== undefined);
    if (isRetired && dialect.kind === "layout" && (isPlaced || isRetyped || edited.length > 0)) {
      stranded.push({ part, kept: isPlaced });
    }
    if (!isRetired || isPlaced || outlives) {
      const key = (today && gameNames.get(today)) ?? newKey(part, parent);
      keys.set(part, key);
      if (isPlaced || !today) list.push({ kind: "place", key, part, parent: keys.get(parent) ?? "" });
      // The engine may no longer have the type of a panel that the game has retired.
      const isUnsafe = isRetired && /^[A-Z]/.test(part.tag) && dialect.kind === "layout" && !gameTags.has(part.tag);
      if (isRetyped || !today) list.push({ kind: "type", key, part: isUnsafe ? { ...part, tag: "Panel" } : part });
      if (isRetired && !outlives) addValues(key, part, undefined, false);
      else if (edited.length > 0) addValues(key, part, edited, today !== undefined);
    }
    part.children.forEach((child) => void visit(child, part));
  }

  function addValues(key: string, part: Part, names: readonly string[] | undefined, withRemovals: boolean) {
    const values = new Map(part.attributes.map((value) => [value.name, value]));
    for (const name of names ?? values.keys()) {
      if (withRemovals || values.has(name)) list.push({ kind: "value", key, part, name, value: values.get(name) });
    }
  }

  keys.set(mod, gameNames.get(game) ?? "");
  for (const child of mod.children) visit(child, mod);
  for (const part of subtree(game).filter(isRemoved)) {
    const top = ancestorsOf(part, gameParents).findLast(isRemoved) ?? part;
    list.push({ kind: "remove", key: gameNames.get(part) ?? "", part, top: gameNames.get(top) ?? "" });
  }
  return { list, keys, stranded };
}

/** The names of the values that are not as any of the bases shipped them. One that the mod lacks counts if all had it. */
function editedValues(part: Part, origins: readonly Part[]): string[] {
  if (origins.some((origin) => sameAttributeList(part, origin))) return [];
  const [ours, ...shipped] = [part, ...origins].map((it) => new Map(it.attributes.map((a) => [a.name, a.value])));
  const names = new Set([part, ...origins].flatMap(({ attributes }) => attributes.map(({ name }) => name)));
  return [...names].filter((name) => !shipped.some((values) => values.get(name) === ours?.get(name)));
}
