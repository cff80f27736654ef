import type { Kv3Object, Kv3Value } from "@modmend/kv3";

export { ABILITIES, HEROES, PRIMARY_MODEL } from "@modmend/rule/internal";

export const HERO_CLASS = "CitadelHeroData_t";
export const BOUND_ABILITIES = "m_mapBoundAbilities";
export const LEVEL_UP_KEYS = "m_mapStandardLevelUpUpgrades";
export const DEVELOPMENT_STATE = "m_eHeroDevelopmentState";

/** A table's row, with its name. */
export type NamedRow = readonly [name: string, row: Kv3Object];

export function isTablePath(path: string): boolean {
  return path.startsWith("scripts/") && path.endsWith(".vdata_c");
}

export function objectAt(parent: Kv3Object | undefined, key: string): Kv3Object | undefined {
  const value = parent?.get(key);
  return value?.kind === "object" ? value : undefined;
}

/** The text of a string that is not empty. Mods put other kinds in these fields, and that is not a reason to stop. */
export function textOf(value: Kv3Value | undefined): string | undefined {
  return value?.kind === "string" && value.value !== "" ? value.value : undefined;
}

export function rowsOf(table: Kv3Object): NamedRow[] {
  return table.entries().filter((entry): entry is [string, Kv3Object] => entry[1].kind === "object");
}

export function classOf(row: Kv3Object | undefined): string | undefined {
  return textOf(row?.get("_class"));
}

/** Rows are stored flattened, and keep `_base` or `_multibase` only as a record of where their values came from. */
export function parentsOf(row: Kv3Object | undefined): string[] {
  const several = row?.get("_multibase");
  const declared = [row?.get("_base"), ...(several?.kind === "array" ? several.items() : [])];
  return [...new Set(declared.flatMap((value) => textOf(value) ?? []))];
}

export function isSet(value: Kv3Value | undefined): boolean {
  // An author who writes a flag in quotes still means it.
  if (value?.kind === "string") return ["true", "1"].includes(value.value.toLowerCase());
  return (value?.kind === "boolean" || value?.kind === "integer") && Boolean(value.value);
}

function isTemplate(row: Kv3Object): boolean {
  return isSet(row.get("_not_pickable"));
}

/** A hero's row that is not a template. A row with no class has its table's. */
export function isHero(row: Kv3Object): boolean {
  return (classOf(row) ?? HERO_CLASS) === HERO_CLASS && !isTemplate(row);
}

/** For each row that others inherit from, the first of those others. */
export function heirsOf(table: Kv3Object): Map<string, string> {
  const pairs = rowsOf(table).flatMap(([name, row]) => parentsOf(row).map((parent) => [parent, name] as const));
  return new Map(pairs.filter(([parent, name]) => parent !== name).reverse());
}

/** The rows that lie on a loop of parents, each loop once, among those that `starts` lead to. */
export function findLoops(starts: Iterable<string>, rowNamed: (name: string) => Kv3Object | undefined): string[][] {
  const loops: string[][] = [];
  const finished = new Set<string>();
  for (const start of starts) {
    if (finished.has(start)) continue;
    const trail = [{ name: start, parents: parentsOf(rowNamed(start)) }];
    const depths = new Map([[start, 0]]);
    for (let last = trail.at(-1); last; last = trail.at(-1)) {
      const name = last.parents.pop();
      if (name === undefined) {
        finished.add(last.name);
        trail.pop();
      } else if (!finished.has(name)) {
        const depth = depths.get(name);
        if (depth === undefined) depths.set(name, trail.push({ name, parents: parentsOf(rowNamed(name)) }) - 1);
        else loops.push([...trail.slice(depth, depth + MAX_NAMED_IN_LOOP).map((step) => step.name), name]);
      }
    }
  }
  return loops;
}

const MAX_NAMED_IN_LOOP = 16;
