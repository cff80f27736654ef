import { openModFiles } from "@modmend/game";
import { assess } from "@modmend/health";
import type { InstalledMod, Inventory, Loadout } from "@modmend/overlay/node/internal";
import { Planner, unlessDamaged } from "@modmend/overlay/node/internal";
import type { Suspect } from "@modmend/plan/internal";
import { changeOf, loadoutOf } from "./loadout.js";

/** A loaded mod, and how much speaks against it. */
export interface Ranked {
  suspect: Suspect;
  /** Whether there is more against it than the kind of its files. */
  standsOut: boolean;
  /** Whether it has a repair that the game did not get. */
  awaitsFix: boolean;
}

const CHANGES = {
  added: [40, "It is new since the game last ended normally."],
  updated: [40, "It was updated since the game last ended normally."],
  repaired: [10, "Its repair has changed since the game last ended normally."],
} as const;
// The engine's fatal messages are about these. It survives a bad sound or texture.
const KINDS = [
  [3, /\.v(xml|css|js|ts)_c$/, "It replaces parts of the interface."],
  [2, /\.v(mdl|mesh|mat|nm\w+)_c$/, "It replaces models, materials or animations."],
  [1, /\.v(data|pcf)_c$/, "It replaces game data or effects."],
] as const;

/** Every loaded mod, the most suspect first. `traced` are those that the game's messages point to. */
export async function rankMods(inventory: Inventory, normal: Loadout | undefined, traced: readonly Suspect[]) {
  const mods = inventory.mods.filter(({ enabled }) => enabled);
  const results = await (await Planner.open(inventory)).eachAlone(mods, { onlyRepairs: true });
  const now = loadoutOf(inventory);
  const ranked: (Ranked & { weight: number })[] = [];
  for (const mod of mods) {
    const result = results.get(mod.id);
    const loaded = now.mods.find(({ id }) => id === mod.id);
    const { fixes = [], leaves = [] } = result ? assess(result).symptoms : {};
    const awaitsFix = fixes.length > 0 && !loaded?.repairs;
    const named = traced.find(({ id }) => id === mod.id);
    const change = normal && loaded && changeOf(loaded, normal);
    const signs = [
      named && ([named.certainty === "likely" ? 100 : 30, named.reason] as const),
      mod.error !== undefined && ([50, "It is damaged."] as const),
      change && CHANGES[change],
      (leaves.includes("crashRisk") || (awaitsFix && fixes.includes("crashRisk"))) &&
        ([35, "It has a problem that may make the game exit."] as const),
      awaitsFix && ([10, "It is out of date, and its repair is not in place."] as const),
    ].filter((it) => it !== false && it !== undefined);
    const kind = await kindOf(mod);
    const reason = (signs.length > 0 ? signs : [kind]).map(([, text]) => text).join(" ");
    ranked.push({
      suspect: { id: mod.id, name: mod.name, file: mod.archives[0]?.label ?? "", reason, certainty: "possible" },
      standsOut: signs.length > 0,
      awaitsFix,
      weight: [...signs, kind].reduce((sum, [weight]) => sum + weight, 0),
    });
  }
  return ranked.sort((a, b) => b.weight - a.weight) as Ranked[];
}

async function kindOf({ archives }: InstalledMod): Promise<readonly [number, string]> {
  const opened = await Promise.all(archives.map((archive) => unlessDamaged(openModFiles(archive))));
  const kind = KINDS.find(([, pattern]) => opened.some((files) => files?.paths().some((path) => pattern.test(path))));
  return kind ? [kind[0], kind[2]] : [0, "It was loaded."];
}
