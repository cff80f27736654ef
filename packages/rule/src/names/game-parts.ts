import { fileName } from "@modmend/binary/internal";
import { areasOf, capitalised, possessive } from "@modmend/plan/internal";
import type { GameView } from "../context.js";
import { displayName } from "./display-names.js";
import { HEROES } from "./hero-models.js";

type Place = readonly (string | number)[];

export const ABILITIES = "scripts/abilities.vdata_c";
/** A question names only the first few, and each name is a search of the game's text. */
const MOST_NAMED = 50;

/** Fields that a player knows as one thing, whatever lies inside. */
const WHOLES = new Map([
  ["m_mapBoundAbilities", "abilities"],
  ["m_vecAbilityUpgrades", "upgrades"],
  ["m_mapLevelInfo", "levels"],
  ["m_strModelName", "model"],
]);

/** What a player calls some places in a file, each once: `Abrams' max health`, `Sleep Dagger's cooldown`, `the top bar`. */
export async function namePlaces(game: GameView, path: string, places: readonly Place[]): Promise<string[]> {
  const names: string[] = [];
  for (const place of places.slice(0, MOST_NAMED)) {
    names.push(...areasOf([{ resource: path, displayName: await namePlace(game, path, place) }]));
  }
  return [...new Set(names)];
}

async function namePlace(game: GameView, path: string, [row, ...fields]: Place): Promise<string | undefined> {
  if (path.startsWith("soundevents/hero/")) {
    const hero = await displayName(game, "hero", `hero_${fileName(path).split(".")[0]}`);
    return `${possessive(hero ?? "a hero")} sounds`;
  }
  if (typeof row !== "string" || !path.endsWith(".vdata_c")) return undefined;
  // The general settings have fields where other tables have rows.
  if (row.startsWith("m_")) return `the ${await nameField(game, [row])} setting`;
  const [owner, field] = [await nameRow(game, path, row), await nameField(game, fields)];
  return field ? `${possessive(owner ?? `the ${inWords(row)}`)} ${field}` : owner;
}

async function nameRow(game: GameView, path: string, row: string): Promise<string | undefined> {
  if (path === HEROES) return (await displayName(game, "hero", row)) ?? capitalised(inWords(row));
  if (path !== ABILITIES) return undefined;
  return (await displayName(game, "item", row)) ?? displayName(game, "ability", row);
}

async function nameField(game: GameView, steps: Place): Promise<string | undefined> {
  const fields = steps.filter((step) => typeof step === "string");
  const whole = WHOLES.get(fields[0] ?? "");
  // A property's own name says more than the `m_strValue` inside it.
  const field = fields.findLast((it) => !it.startsWith("m_")) ?? fields.at(-1);
  if (whole || !field) return whole;
  const label = await displayName(game, "stat", `${field}_label`);
  return label && !/[{<#]/.test(label) ? label.toLowerCase() : inWords(field);
}

/** `m_flBulletSpeed` as `bullet speed`, `EMaxHealth` as `max health`, `npc_boss_tier2` as `boss tier 2`. */
function inWords(name: string): string {
  return name
    .replace(
      /^m_[a-z]*(?=[A-Z])|^m_|^E(?=[A-Z][a-z])|^MODIFIER_VALUE_|^(?:(?:citadel|npc|hero|ability|upgrade|modifier)_)+/,
      "",
    )
    .replace(/([a-z])([A-Z\d])/g, "$1 $2")
    .replace(/([A-Z])([A-Z][a-z])/g, "$1 $2")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()
    .toLowerCase();
}
