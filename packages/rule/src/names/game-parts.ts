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

/**
 * What a player calls some places in a file, each once: `Abrams' max health`, `Sleep Dagger's cooldown`, `the top bar`.
 * Those that the game has names for come first.
 */
export async function namePlaces(game: GameView, path: string, places: readonly Place[]): Promise<string[]> {
  const [known, guessed] = [new Set<string>(), new Set<string>()];
  let hasUnnamed = false;
  for (const place of places.slice(0, MOST_NAMED)) {
    const owner = await nameRow(game, path, place[0]);
    const name = await namePlace(game, path, place, owner);
    if (name) (owner ? known : guessed).add(name);
    else hasUnnamed = true;
  }
  const names = [...known, ...guessed];
  const areas = hasUnnamed ? areasOf([{ resource: path }]) : [];
  return [...names, ...areas.map((area) => (names.length > 0 ? `other ${area}` : area))];
}

async function namePlace(game: GameView, path: string, [row, ...fields]: Place, displayed: string | undefined) {
  if (path.startsWith("soundevents/hero/")) {
    const hero = await displayName(game, "hero", `hero_${fileName(path).split(".")[0]}`);
    return `${possessive(hero ?? "a hero")} sounds`;
  }
  if (typeof row !== "string" || !path.endsWith(".vdata_c")) return undefined;
  // The general settings have fields where other tables have rows.
  if (row.startsWith("m_")) return `the ${await nameField(game, [row])} setting`;
  const owner = displayed ?? (path === HEROES ? capitalised(inWords(row)) : undefined);
  const field = await nameField(game, fields);
  return field ? `${possessive(owner ?? `the ${inWords(row)}`)} ${field}` : owner;
}

async function nameRow(game: GameView, path: string, row: Place[number] | undefined): Promise<string | undefined> {
  if (typeof row !== "string") return undefined;
  if (path === HEROES) return displayName(game, "hero", row);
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
