import { readEdition } from "@modmend/game/internal";
import type { Note } from "@modmend/plan";
import type { Install } from "../../launch/install.js";
import type { Inventory, LockedInventory } from "../inventory/inventory.js";
import { readReceipt } from "../overlay-folder.js";
import { withLock } from "./lock.js";
import { openRuns, type Runs } from "./runs.js";

/** Keeps the mod folders that no manager has mounted, for the day on which an update resets `gameinfo.gi`. */
export function rememberMounts(inventory: LockedInventory): void {
  const { modMounts, isStock, isManaged } = inventory.gameinfo;
  const mounts = modMounts.filter((mount) => !(isManaged && /^citadel\/(addons|grimoire)/.test(mount)));
  if (!isStock) update(inventory, () => ({ mounts }));
}

/** Keeps which `gameinfo.gi` a launch found, before it changed anything, and what it then did unasked. */
export function rememberEdition(found: LockedInventory, notes: Note[]): void {
  const { build, gameinfo, install } = found;
  update(found, ({ launch: last }) => {
    const edition = readEdition(install).core;
    const replaced = new Set(last?.replacedEditions);
    // A player's own edits leave the mounts in place, so only a stock file is taken for Valve's.
    if (gameinfo.isStock && last && last.build !== build) replaced.add(last.edition).delete(edition);
    return { launch: { build, edition, replacedEditions: [...replaced], notes } };
  });
}

/** Keeps what there is to tell, and gives what had been told before. */
export function rememberTold(inventory: LockedInventory, told: string[]): string[] {
  let before: string[] = [];
  update(inventory, (runs) => {
    before = runs.told ?? [];
    return { told };
  });
  return before;
}

/** Keeps, or with no time forgets, that the player has turned down the offer of fixes for the coming launch. */
export function rememberDeclined(install: Install, declinedAt: number | undefined): void {
  update({ install }, () => ({ declinedAt }));
}

/** Keeps the build that the overlay is about to be made for, and the update if that is a new one. */
export function rememberBuild(inventory: LockedInventory): void {
  const { build } = inventory;
  if (build !== null) update(inventory, (runs) => ({ build, patch: lastPatch(inventory, runs) }));
}

/** An update is known by what came before it, so that is kept for an install that has only been looked at, too. */
export async function rememberFirstSight(inventory: Inventory): Promise<void> {
  const { install, build } = inventory;
  if (build === null || openRuns(install).value.build !== undefined) return;
  const remember = async () => {
    rememberMounts({ ...inventory, locked: true });
    rememberBuild({ ...inventory, locked: true });
  };
  await withLock(install, remember, 0).catch((error: unknown) => {
    // Whoever holds the lock keeps the same.
    if (!(error instanceof Error && "code" in error)) throw error;
  });
}

export function rememberPatchTold(install: Install): void {
  update({ install }, ({ patch }) => ({ patch: patch && { ...patch, told: true } }));
}

/** The last update of the game, which may not have been recorded yet. */
export function lastPatch({ install, build }: Inventory, runs = openRuns(install).value): Runs["patch"] {
  const from = runs.build ?? readReceipt(install.overlayFolder)?.plan.build ?? build;
  return from === null || from === build ? runs.patch : { from, at: Date.now(), told: false };
}

function update({ install }: Pick<Inventory, "install">, change: (runs: Runs) => Partial<Runs>): void {
  try {
    const stored = openRuns(install);
    stored.save({ ...stored.value, ...change(stored.value) });
  } catch (error) {
    // No repair depends on it, and a disk that is full or read-only shows in the writes that matter.
    if (!(error instanceof Error && "code" in error)) throw error;
  }
}
