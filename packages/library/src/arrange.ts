import type { ModArchive } from "@modmend/game/internal";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { Inventory, LockedInventory, Move } from "@modmend/overlay/node/internal";
import { rereadInventory } from "@modmend/overlay/node/internal";
import type { LibraryReport, Note } from "@modmend/plan";
import { listed, ModmendError, plural } from "@modmend/plan/internal";
import { moveFiles, syncAndReport, uncancellable, withLockedInventory } from "./change.js";
import type { ListedMod } from "./listing.js";
import { assertMovable, findListed, listedMods, whyImmovable } from "./listing.js";
import { awaitsMount, isInSlot, mountFolders, mountFoldersOf, unmountedFolders } from "./mounts.js";
import { moveParts, partsOf, recordsAfter } from "./moves.js";
import { Slots } from "./slots.js";

/** Settings of a task on some mods. */
export interface ModsOptions extends InstallOptions {
  /** Ids, names or VPK paths. */
  mods: readonly string[];
}

/** Moves mods into slots that load, their former ones where those are free, and mounts their folder. */
export function enableMods(install: Install, options: ModsOptions): Promise<LibraryReport> {
  return withLockedInventory(install, async (inventory) => {
    const mods = movable(inventory, options.mods);
    const slots = new Slots(inventory);
    const moves = mods
      .flatMap(({ files }) => files)
      .filter((file) => !isInSlot(inventory, file))
      .map((file) => moveParts(partsOf(file), slots.take(file.path)));
    const moved = await rearranged(inventory, `Enabling ${names(mods)}`, moves);
    const paths = [
      ...mods.flatMap(({ files }) => files.map(({ path }) => path)),
      ...moves.flatMap(({ to }) => to ?? []),
    ];
    const after = await mountFoldersOf(moved, paths);
    return syncAndReport(after, after === inventory ? "unchanged" : "changed", mods);
  });
}

/** Moves mods to a `.disabled` folder beside their slots. They keep their choices. */
export function disableMods(install: Install, options: ModsOptions): Promise<LibraryReport> {
  return withLockedInventory(install, async (inventory) => {
    const mods = movable(inventory, options.mods);
    const slots = new Slots(inventory);
    const moves = mods.flatMap(({ files, name }) =>
      files
        .filter((file) => file.enabled || awaitsMount(file))
        .map((file) => moveParts(partsOf(file), slots.takeDisabled(file.path, name))),
    );
    const after = await rearranged(inventory, `Disabling ${names(mods)}`, moves);
    return syncAndReport(after, after === inventory ? "unchanged" : "changed", mods);
  });
}

/**
 * Puts mods first in the load order, in the order given; where two replace one file, the earlier wins. The other mods
 * follow as they were, and another manager's keep their slots.
 */
export function putFirst(install: Install, options: ModsOptions): Promise<LibraryReport> {
  return withLockedInventory(install, async (inventory) => {
    const first = movable(inventory, options.mods);
    const off = first.find(({ enabled }) => !enabled);
    if (off) throw new ModmendError("mod-not-loaded", `${off.name} has no place in the order. ${off.notLoaded}`);
    const others = listedMods(inventory).filter(({ id, enabled }) => enabled && !first.some((mod) => mod.id === id));
    const loaded = (mods: ListedMod[]) => mods.flatMap(({ files }) => files).filter(({ enabled }) => enabled);
    // A slot in a language folder loads in that language only, so no other mod is moved into one.
    const staysPut = (mod: ListedMod) => whyImmovable(inventory, mod) || mod.files.some((it) => it.inLanguageFolder);
    const rest = loaded(others.filter((mod) => !staysPut(mod))).sort(byPosition);
    const wanted = [...loaded(first).filter((it) => !it.inLanguageFolder), ...rest];
    const places = wanted.toSorted(byPosition);
    const moves = wanted.flatMap((file, index) =>
      places[index] === file ? [] : moveParts(partsOf(file), places[index]?.path),
    );
    const last = places[loaded(first).length - 1]?.position ?? 0;
    const ahead = others.filter((mod) => staysPut(mod) && (mod.files[0]?.position ?? last) < last);
    const message = `${names(ahead)} still ${plural(ahead.length, "loads", "load")} earlier: another manager's files, loose files and language folders stay where they are.`;
    const notes: Note[] = ahead.length > 0 ? [{ code: "managed-mods-first", message }] : [];
    const after = await rearranged(inventory, "Reordering the mods", moves);
    return syncAndReport(after, after === inventory ? "unchanged" : "changed", first, notes);
  });
}

/** Mounts the active profile's mod folders, whoever's they are, as is needed after an update resets `gameinfo.gi`. */
export function mountProfile(install: Install): Promise<LibraryReport> {
  return withLockedInventory(install, async (inventory) => {
    if (!mountFolders(inventory, unmountedFolders(inventory, inventory.scan.archives)))
      return syncAndReport(inventory, "unchanged", []);
    const after = await rereadInventory(uncancellable(inventory));
    const wasEnabled = new Set(inventory.mods.filter(({ enabled }) => enabled).map(({ id }) => id));
    const mounted = after.mods.filter(({ id, enabled }) => enabled && !wasEnabled.has(id));
    return syncAndReport(after, "changed", mounted);
  });
}

function movable(inventory: Inventory, queries: readonly string[]): ListedMod[] {
  const mods = findListed(inventory, queries);
  for (const mod of mods) assertMovable(inventory, mod);
  return mods;
}

async function rearranged(inventory: LockedInventory, doing: string, moves: Move[]): Promise<LockedInventory> {
  return moves.length === 0 ? inventory : moveFiles(inventory, { doing, moves, mods: recordsAfter(inventory, moves) });
}

const names = (mods: readonly ListedMod[]) => listed(mods.map(({ name }) => name));
const byPosition = (a: ModArchive, b: ModArchive) => (a.position ?? 0) - (b.position ?? 0);
