import { groupBy } from "@modmend/binary/internal";
import type { Change, Changes } from "./find-changes.js";
import { insertAsAuthored } from "./order.js";
import { type Dialect, nameParts, type Part, type Value } from "./part.js";

const DEEPEST = 200;

interface Draft {
  /** Supplies the tag, the script and the source position. */
  shell: Part;
  parent: string | undefined;
  attributes: readonly Value[];
  children: readonly string[];
  isPlaced?: boolean;
}

/** Today's tree with the changes of some mods. */
export interface Applied {
  readonly tree: Part;
  /** Moves that cannot be made, because the new parent is gone or is now inside the part itself. */
  readonly unmade: readonly Change[];
}

/** Replays changes that do not conflict. `mods` is in load order, and where two add at one place the first's goes last. */
export function applyChanges(game: Part, mods: readonly Changes[], dialect: Dialect): Applied {
  const names = nameParts(game, dialect);
  const drafts = new Map<string, Draft>();
  const open = (part: Part, parent?: string): string => {
    const key = names.get(part) ?? "";
    const children = part.children.map((child) => open(child, key));
    drafts.set(key, { shell: part, parent, attributes: part.attributes, children });
    return key;
  };
  const top = open(game);
  const all = mods.flatMap(({ list }) => list);
  for (const change of all) {
    if (change.kind === "remove") drafts.delete(change.key);
    else if (change.kind === "place" && change.key.startsWith("+")) {
      drafts.set(change.key, { shell: change.part, parent: change.parent, attributes: [], children: [] });
    }
  }
  const unmade: Change[] = [];
  for (const mod of mods.toReversed()) {
    setValues(drafts, mod.list);
    unmade.push(...placeParts(drafts, mod, dialect));
  }
  const close = (key: string): Part[] => {
    const draft = drafts.get(key);
    if (!draft) return [];
    const children = draft.children.filter((child) => drafts.get(child)?.parent === key).flatMap(close);
    return [{ ...draft.shell, attributes: draft.attributes, children }];
  };
  return { tree: close(top)[0] ?? game, unmade };
}

function setValues(drafts: ReadonlyMap<string, Draft>, changes: readonly Change[]): void {
  for (const [key, own] of groupBy(changes, (change) => change.key)) {
    const draft = drafts.get(key);
    if (!draft) continue;
    const values = new Map(draft.attributes.map((value) => [value.name, value]));
    const before = [...values.keys()];
    for (const change of own) {
      if (change.kind === "type") draft.shell = change.part;
      else if (change.kind === "value" && change.value) values.set(change.name, change.value);
      else if (change.kind === "value") values.delete(change.name);
    }
    const authored = own[0]?.part.attributes.map(({ name }) => name) ?? [];
    const order = insertAsAuthored(before, authored, new Set(values.keys()), true);
    draft.attributes = order.flatMap((name) => values.get(name) ?? []);
  }
}

function placeParts(drafts: ReadonlyMap<string, Draft>, { list, keys }: Changes, dialect: Dialect): Change[] {
  const unmade: Change[] = [];
  const placed = new Set<string>();
  for (const change of list) {
    const draft = drafts.get(change.key);
    // What two mods both add, or move to one parent, is placed once.
    if (change.kind !== "place" || !draft || draft.isPlaced) continue;
    if (canHold(drafts, change.parent, change.key)) {
      draft.parent = change.parent;
      draft.isPlaced = true;
      placed.add(change.key);
    } else unmade.push(change);
  }
  for (const [part, key] of keys) {
    const draft = drafts.get(key);
    const authored = part.children.flatMap((child) => keys.get(child) ?? []);
    if (!draft || !authored.some((child) => placed.has(child))) continue;
    const staying = draft.children.filter((child) => !placed.has(child) && drafts.get(child)?.parent === key);
    draft.children = insertAsAuthored(staying, authored, placed, dialect.kind === "style");
  }
  return unmade;
}

function canHold(drafts: ReadonlyMap<string, Draft>, parent: string, child: string): boolean {
  let key: string | undefined = parent;
  for (let depth = 0; key !== undefined; depth++) {
    if (key === child || depth > DEEPEST || (depth === 0 && !drafts.has(key))) return false;
    key = drafts.get(key)?.parent;
  }
  return true;
}
