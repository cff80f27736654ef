import type { Kv3Path, Kv3Value } from "@modmend/kv3";
import { ABILITIES, BOUND_ABILITIES, HEROES, textOf } from "./rows.js";

/**
 * The fields that name a row of the ability table. `*` is every member or item, and `<key>` is a map's keys. Class
 * names, model paths, CSS classes and localization names can equal a row's name, and are not references.
 */
const ABILITY_FIELDS: Readonly<Record<string, readonly string[]>> = {
  [HEROES]: [`*.${BOUND_ABILITIES}.*`, "*.m_mapWIPAbilities.*"],
  [ABILITIES]: [
    "*.m_AbilityToTrigger",
    "*.m_strBaseSlideAbility",
    "*.m_strViperSlideAbility",
    "*.m_NewWeaponAbility",
    "*.m_vecComponentItems.*",
    "*.m_mapDependentAbilities.<key>",
    "*.m_WerewolfModifier.m_mapWerewolfAbilities.*",
    "*.m_AbilitySwap.m_SummonGangster",
    "*.m_AbilitySwap.m_TeleportToGangster",
    "*.m_AbilitySwap.m_ReplaceWithSummonGangster",
    "*.m_AbilitySwap.m_ReplaceWithTeleportToGangster",
    "*.m_AbilitySwap.m_Cancel",
  ],
  "scripts/npc_units.vdata_c": [`*.${BOUND_ABILITIES}.*`, "*.m_AbilityWeapon", "*.m_AbilityProjectile"],
  "scripts/generic_data.vdata_c": [
    "m_vecWeaponGroups.*.m_vecUpgrades.*",
    "m_vecArmorGroups.*.m_vecUpgrades.*",
    "m_vecSpiritGroups.*.m_vecUpgrades.*",
    "m_HeroTestingTargetDummyUpgrades.*",
  ],
};

export const REFERRING_TABLES = Object.keys(ABILITY_FIELDS);

const PARENT_FIELDS = ["*._base", "*._multibase.*"];

/** A place where one row names another. */
export interface Reference {
  /** The path of the table that should have the row. */
  readonly table: string;
  /** The row's name, as it is written. */
  readonly name: string;
  /** Where it is written, from the root of its own table. */
  readonly at: Kv3Path;
  /** Whether it names a parent. */
  readonly inherits: boolean;
}

export function namesAbilities(path: string): boolean {
  return Object.hasOwn(ABILITY_FIELDS, path);
}

/** A field as its steps, with what its names stand for. */
interface Field extends Pick<Reference, "table" | "inherits"> {
  readonly steps: readonly string[];
}

const fieldsOfTables = new Map<string, Field[]>();

function fieldsOf(path: string): Field[] {
  const fields = fieldsOfTables.get(path) ?? [
    ...PARENT_FIELDS.map((field) => ({ steps: field.split("."), table: path, inherits: true })),
    ...(ABILITY_FIELDS[path] ?? []).map((field) => ({ steps: field.split("."), table: ABILITIES, inherits: false })),
  ];
  fieldsOfTables.set(path, fields);
  return fields;
}

/** The rows that one member of a table's root names. */
export function referencesOf(path: string, key: string, value: Kv3Value): Reference[] {
  const found: Reference[] = [];
  for (const { steps, table, inherits } of fieldsOf(path)) {
    // A row has few of these fields.
    const isThere = steps[0] === "*" ? value.kind === "object" && value.has(steps[1] as string) : steps[0] === key;
    if (isThere) follow(value, steps, [key], (name, at) => found.push({ table, name, at, inherits }));
  }
  return found;
}

/** `at` leads to `value`, and has taken as many of the steps as it is long. */
function follow(
  value: Kv3Value | undefined,
  steps: readonly string[],
  at: Kv3Path,
  add: (name: string, at: Kv3Path) => void,
) {
  const step = steps[at.length];
  if (step === undefined) {
    const name = textOf(value);
    if (name !== undefined) add(name, at);
  } else if (value?.kind === "array" && step === "*") {
    for (const [index, item] of value.items().entries()) follow(item, steps, [...at, index], add);
  } else if (value?.kind === "object") {
    if (step === "<key>") for (const key of value.keys()) add(key, [...at, key]);
    else if (step === "*") for (const [key, member] of value) follow(member, steps, [...at, key], add);
    else if (value.has(step)) follow(value.get(step), steps, [...at, step], add);
  }
}
