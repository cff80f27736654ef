import { sha256Hex } from "@modmend/binary";
import { readGameinfo } from "../gameinfo/file.js";
import type { Gameinfo } from "../gameinfo/inspect.js";
import type { GameInstall } from "../install.js";
import { type Machine, thisMachine } from "../machine/machine.js";
import { type DmmState, readDmmState, readManifest } from "./dmm.js";
import { addonFolders, citadelPath, DEFAULT_PROFILE } from "./folders.js";
import { findGrimoire, readGrimoireRecords, readParked } from "./grimoire.js";
import { groupMods } from "./group.js";
import { languageFolders } from "./language-folders.js";
import { layerStamp } from "./layers.js";
import { readLoadOrder } from "./load-order.js";
import { noting } from "./notes.js";
import { ProfileFolders } from "./profiles.js";
import type { InstalledMod, ModScan, ScanNote } from "./types.js";

/** How {@link scanMods} looks. */
export interface ScanOptions {
  /** The default is {@link thisMachine}. */
  machine?: Machine;
  /** `false` skips Deadlock Mod Manager's display names, whose file can be large. The stamp is the same. */
  names?: boolean;
  /** What `gameinfo.gi` says, for a caller that knows. Default: it is read. */
  gameinfo?: Gameinfo | undefined;
  /** The game's arguments, which may name its language. Default: Steam's launch options. */
  launchOptions?: string | undefined;
  /** Asked when several profiles exist and none is mounted. Its answer goes before that of Deadlock Mod Manager. */
  lastProfile?: () => string | undefined;
}

/**
 * Finds an install's mods without opening an archive. What loads is read from `gameinfo.gi` and the folders; other
 * managers' records only add names, groups and earlier choices, and are never written.
 *
 * Throws only when `gameinfo.gi` or `citadel` cannot be read. Every other fault becomes a note.
 */
export function scanMods(install: GameInstall, options: ScanOptions = {}): ModScan {
  const { machine = thisMachine(), names = true, lastProfile } = options;
  const notes: ScanNote[] = [];
  const gameinfo = options.gameinfo ?? readGameinfo(install);
  const folders = addonFolders(install, notes);
  const grimoire = findGrimoire(install, machine, notes);
  const { archives, layers } = readLoadOrder({
    install,
    gameinfo,
    languages:
      noting(notes, "unreadable-folder", install.game, () =>
        languageFolders(install, machine, options.launchOptions),
      ) ?? [],
    folders,
    isParked: readParked(grimoire, notes),
    notes,
  });
  const known = new ProfileFolders(
    folders.map((folder) => ({ folder, path: citadelPath(install, folder) })),
    notes,
  );

  const mounted = known.mounted(gameinfo.mounts);
  const isOpen = mounted === undefined && known.profiles.length > 1;
  const state = names || isOpen ? readDmmState(machine, notes) : undefined;
  const last = isOpen ? (known.find(lastProfile?.()) ?? known.find(state?.activeProfile)) : undefined;
  const profile = mounted ?? last?.key ?? DEFAULT_PROFILE;

  const records = [
    ...known.manifests.flatMap(({ file, base }) => readManifest(file, base, notes)),
    ...(grimoire ? readGrimoireRecords(grimoire, archives, notes) : []),
  ];
  const onDisk = new Set(
    archives.flatMap(({ file, chunks }) => [file, ...chunks].map((path) => citadelPath(install, path).toLowerCase())),
  );
  const unreadable = notes
    .filter(({ code }) => code === "unreadable-folder")
    .map(({ path }) => `${citadelPath(install, path).toLowerCase()}/`);
  const grouped = groupMods({
    archives,
    records: records.map((record) => withName(record, state)),
    profileOf: (path) => known.keyOf(path),
    // A file in a folder that could not be read is not known to be missing.
    exists: (path) =>
      onDisk.has(path.toLowerCase()) || unreadable.some((folder) => path.toLowerCase().startsWith(folder)),
    notes,
  });

  const isActive = (mod: InstalledMod) => mod.profile === profile || mod.enabled;
  const all = grouped.mods.map((mod) => withName(mod, state));
  const mods = all.filter(isActive);
  const missingMods = grouped.missingMods.filter((mod) => mod.profile === profile);
  const activeArchives = new Set(mods.flatMap((mod) => mod.archives));
  const layerStamps = layers.map((layer) => noting(notes, "unreadable-folder", layer.folder, () => layerStamp(layer)));
  return {
    profile,
    profiles: known.profiles.map((entry) => ({ ...entry, name: state?.profileNames.get(entry.key) ?? entry.name })),
    mods,
    archives: archives.filter((archive) => activeArchives.has(archive)),
    missingMods,
    otherMods: all.filter((mod) => !isActive(mod)),
    layers,
    notes,
    stamp: sha256Hex(JSON.stringify([profile, [...mods, ...missingMods].map(modStamp), layerStamps])),
  };
}

function withName<Mod extends { key?: string }>(mod: Mod, state: DmmState | undefined): Mod {
  const name = mod.key && state?.modNames.get(mod.key);
  return name ? { ...mod, name, named: true } : mod;
}

function modStamp({ key, choice, enabled, missing, archives }: InstalledMod): unknown {
  return [
    key,
    choice,
    enabled,
    missing,
    archives.map((each) => [each.path, each.stamp, each.position, each.notLoaded]),
  ];
}
