import type { ArchiveFiles } from "../disk/archive-files.js";

/**
 * Why an archive has no effect. `not-mounted`: `gameinfo.gi` does not list its folder. `below-game`: it does, but
 * under the game, so it replaces nothing. `name`: only `pak01_dir.vpk` to `pak99_dir.vpk` load. `disabled`: a manager
 * switched it off. `parked`: a manager moved it away for one unmodded launch. `language`: it is in the folder of a
 * language that the game does not run in.
 */
export type NotLoadedReason = "not-mounted" | "below-game" | "name" | "disabled" | "parked" | "language";

/** A mod's VPK, wherever it lies, or the files of one that was unpacked into a mod folder. */
export interface ModArchive extends ArchiveFiles {
  /** Relative to `citadel`, with `/`, such as `addons/pak01_dir.vpk`, or for loose files `addons/*`. */
  path: string;
  /** True for loose files. `file` is then their folder. */
  loose?: boolean;
  /** True in a `citadel_<language>` folder, which the language line mounts. */
  inLanguageFolder?: boolean;
  /** Whether the game loads it above its own files. */
  enabled: boolean;
  /** Its place in the load order, which generated layers share. The lowest wins. Only when enabled. */
  position?: number;
  /** Only when not enabled. */
  notLoaded?: NotLoadedReason;
}

/** The mod managers whose records are read. */
export type ModManager = "dmm" | "grimoire";

/** One or more archives that belong together. Without a manager's record, each archive is a mod of its own. */
export interface InstalledMod {
  /** The manager's name for it, or else a file name. */
  name: string;
  /** Whether `name` is a real name. If not, {@link readEmbeddedInfo} may find a better one. */
  named: boolean;
  /** The manager whose record lists it. Its files are that manager's to move. */
  manager?: ModManager;
  /** The manager's own key, such as `dmm:900001`, where it has one that survives reordering. */
  key?: string;
  /** The key of its profile. */
  profile: string;
  /** What the player chose for it in that manager. */
  choice?: "fixed" | "original";
  /** Whether any of its archives is enabled. The others may be variants that are switched off. */
  enabled: boolean;
  /** Its archives, the enabled ones first and in load order. */
  archives: ModArchive[];
  /** Files that its record lists and the disk lacks, relative to `citadel`. */
  missing: string[];
}

/** A mounted layer that another tool generates. It is neither a mod nor part of the game. */
export interface GeneratedLayer {
  /** `overlay`: another tool's repairs or merges. `server` and `deadworks`: content that a server requires. */
  kind: "overlay" | "server" | "deadworks";
  /** The tool's name, for messages. */
  tool: string;
  /** Its folder, relative to `citadel`. */
  path: string;
  /** The absolute path of that folder. */
  folder: string;
  /** Its place in the load order, which mod archives share. */
  position: number;
  /** The archives that load from it, in order. */
  archives: ModArchive[];
}

/** A set of mods that is mounted together. */
export interface Profile {
  /** `default`, or the name of its folder in lower case. */
  key: string;
  /** Its name for people. */
  name: string;
  /** Its folders that exist, relative to `citadel` and in load order, as {@link mountAddons} takes them. */
  folders: string[];
}

/** Something that a manager's records got wrong, or that could not be read. The disk was believed instead. */
export interface ScanNote {
  /** A stable name for the kind of note. */
  code: "contested-file" | "stale-record" | "newer-record" | "unreadable-record" | "unreadable-folder" | "lone-chunk";
  /** The file concerned. */
  path: string;
  /** A sentence for a player. It may quote names from mods. */
  message: string;
}

/** The mods of an install. */
export interface ModScan {
  /** The key of the active profile: the mounted one, or with none mounted, the one that its manager last used. */
  profile: string;
  /** Every profile, `default` first. */
  profiles: Profile[];
  /** The mods of the active profile and any other that loads: the enabled ones in load order, then the rest. */
  mods: InstalledMod[];
  /** The archives of `mods`, the enabled ones first and in load order. */
  archives: ModArchive[];
  /** Mods of the active profile whose files are all gone. Here `enabled` is what the record says. */
  missingMods: InstalledMod[];
  /** The mods of the other profiles. */
  otherMods: InstalledMod[];
  /** Other tools' layers above the game, in load order. Our own overlay is not among them. */
  layers: GeneratedLayer[];
  /** Where records and the disk disagreed. */
  notes: ScanNote[];
  /** A digest of everything here that can change what loads or what was chosen. Mounting our overlay leaves it alone. */
  stamp: string;
}
