import { sha256Hex } from "@modmend/binary";
import { readReceipt } from "@modmend/overlay/node";
import type { Inventory, Loadout } from "@modmend/overlay/node/internal";
import { listed } from "@modmend/plan/internal";

/** The build and the mods that the game gets now. */
export function loadoutOf({ install, build, mods, gameinfo }: Inventory): Loadout {
  const plan = gameinfo.overlay === "first" ? readReceipt(install.overlayFolder)?.plan : undefined;
  const repairsOf = (mod: string) => {
    const paths = new Set(plan?.repairs.flatMap((it) => (it.mod === mod ? it.outputs : [])));
    const hashes = plan?.outputs.filter(({ path }) => paths.has(path)).map(({ sha256 }) => sha256) ?? [];
    return hashes.length > 0 ? sha256Hex(hashes.join()).slice(0, 16) : "";
  };
  const loaded = mods.filter(({ enabled }) => enabled);
  return { build, mods: loaded.map(({ id, name, content }) => ({ id, name, content, repairs: repairsOf(id) })) };
}

/** How a mod differs from what the game had before. */
export type ModChange = "added" | "updated" | "repaired";

export function changeOf(mod: Loadout["mods"][number], before: Loadout): ModChange | undefined {
  const old = before.mods.find(({ id }) => id === mod.id);
  if (!old) return "added";
  return old.content !== mod.content ? "updated" : old.repairs !== mod.repairs ? "repaired" : undefined;
}

/** The differences, a sentence for each kind. */
export function changesBetween(before: Loadout, now: Loadout): string[] {
  const about = (label: string, mods: Loadout["mods"]) =>
    mods.length > 0 &&
    `${label}: ${listed(
      mods.map(({ name }) => name),
      { most: 5 },
    )}.`;
  const changed = (change: ModChange) => now.mods.filter((mod) => changeOf(mod, before) === change);
  const alsoIn = (other: Loadout) => (mod: { id: string }) => other.mods.some(({ id }) => id === mod.id);
  const order = (a: Loadout, b: Loadout) =>
    a.mods
      .filter(alsoIn(b))
      .map(({ id }) => id)
      .join();
  return [
    before.build !== now.build && `The game was updated from build ${before.build} to ${now.build}.`,
    about("Added or turned on", changed("added")),
    about("Updated", changed("updated")),
    about("Repaired differently", changed("repaired")),
    about(
      "Removed or turned off",
      before.mods.filter((mod) => !alsoIn(now)(mod)),
    ),
    order(before, now) !== order(now, before) && "The load order changed.",
  ].filter((it) => it !== false);
}
