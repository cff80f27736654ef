import { statSync } from "node:fs";
import { dirname } from "node:path";
import { sha256Hex } from "@modmend/binary";
import { groupBy } from "@modmend/binary/internal";
import { linkReplays, updateGameinfo } from "@modmend/game";
import type { ModArchive } from "@modmend/game/internal";
import { clearTrialFolders, filesOf, linkTrialFolders, mountTrial, TRIAL_FOLDER } from "@modmend/game/internal";
import { hasLanguageMod, type Inventory } from "./inventory/inventory.js";
import { profileChoices } from "./state/choices.js";

/** The ids of the only mods that the game is to load, or `undefined` when it is to load them all. */
export function trialOf({ choices, profile, withoutMods }: Inventory): readonly string[] | undefined {
  return withoutMods ? [] : profileChoices(choices, profile).bisect?.trial;
}

/** The install as `gameinfo.gi` has it now, which during a trial is not how the player has it. */
export function asMounted(inventory: Inventory): Inventory {
  const { trial } = inventory.gameinfo;
  if (!trial || trial.modMounts.some((mount) => !mount.includes(TRIAL_FOLDER))) return inventory;
  const loaded = onTrial({ ...inventory, withoutMods: trial.modMounts.length === 0 });
  return { ...loaded, scan: { ...loaded.scan, layers: [] } };
}

/** The install as the game is to get it: during a trial, every other mod is off. */
export function onTrial<I extends Inventory>(inventory: I): I {
  const trial = trialOf(inventory);
  if (!trial) return inventory;
  const mods = inventory.mods.map((mod) => {
    if (trial.includes(mod.id) || !mod.enabled) return mod;
    const archives = mod.archives.map((archive) => ({ ...archive, position: undefined }));
    return { ...mod, archives, enabled: false, notLoaded: "It is left out of the present trial." };
  });
  return { ...inventory, mods };
}

/** Mounts the mods on trial in place of all others, or with no trial, clears away what the last one left. */
export function syncTrial(inventory: Inventory): void {
  const { install, scan } = inventory;
  const layout = trialOf(inventory) && layoutOf(inventory);
  if (layout) {
    const { name, groups, folders } = layout;
    linkTrialFolders(install, name, groups);
    if (folders[0] !== undefined) linkReplays(install, folders[0]);
    const withoutLanguage = hasLanguageMod(scan);
    updateGameinfo(install, (bytes, options) => mountTrial(bytes, { folders, withoutLanguage }, options));
  }
  clearTrialFolders(install, layout?.name);
}

/** Whether `gameinfo.gi` loads the mods on trial, and no other. */
export function isTrialMounted(inventory: Inventory): boolean {
  const { trial, modMounts } = inventory.gameinfo;
  const wanted = layoutOf(inventory).folders.map((folder) => `citadel/${folder}`);
  return (trial?.modMounts ?? modMounts).join() === wanted.join();
}

// Each mod folder gets a stand-in with the same file names, so the load order stays as it is.
function layoutOf(inventory: Inventory) {
  const loaded = onTrial(inventory).mods.flatMap(({ archives }) => archives.filter((it) => it.position !== undefined));
  const archives = inventory.scan.archives.filter(({ file }) => loaded.some((it) => it.file === file));
  const groups = [...groupBy(archives, ({ file, loose }) => (loose ? file : dirname(file))).values()];
  // Making a link changes a file's stamp, and leaves its size and the time of its last write.
  const traitsOf = (archive: ModArchive) =>
    filesOf(archive).map(({ file }) => [file, statSync(file).size, statSync(file).mtimeMs]);
  const name = sha256Hex(JSON.stringify(archives.map(traitsOf))).slice(0, 8);
  return { name, groups, folders: groups.map((_, index) => `${TRIAL_FOLDER}/${name}/${index + 1}`) };
}
