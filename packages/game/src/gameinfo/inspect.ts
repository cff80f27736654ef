import { GAME_MOUNT, type GameinfoOptions, OVERLAY_MOUNT, SearchPaths } from "./search-paths.js";
import { modLines, withoutTrial } from "./trial-mount.js";

/** A line that the game needs and a guide or a manager left out. */
export type MissingLine = "language" | "lowViolence" | "mod" | "write";

/** What a `gameinfo.gi` mounts. During one of modmend's trials, that is what it will mount again afterwards. */
export interface Gameinfo {
  /** The `Game` folders in the order in which they win, relative to `game`, with `/` and in lower case. */
  mounts: string[];
  /** Where our overlay stands among them. */
  overlay: "first" | "demoted" | "missing";
  /** Without `mod` and `write` the game is reported not to start; without the others, localised files do not load. */
  missingLines: MissingLine[];
  /** Those of `mounts` that load mods or another tool's files. */
  modMounts: string[];
  /** Whether no mod has ever been mounted in it, as after an update has put Valve's own file back. */
  isStock: boolean;
  /** Whether Deadlock Mod Manager or Grimoire has written its mounts. */
  isManaged: boolean;
  /** The language line's key, and how many of `mounts` stand above it. */
  language?: { key: string; position: number };
  /** During a trial, the folders that really load mods. */
  trial?: { modMounts: string[] };
}

/** Reads the mounts as the Windows client sees them. Throws a `FormatError` with the line when the file is damaged. */
export function inspectGameinfo(bytes: Uint8Array, options: GameinfoOptions = {}): Gameinfo {
  const live = SearchPaths.parse(bytes, options);
  const paths = withoutTrial(live);
  const mounts = paths.games.map(({ folder }) => folder);
  const position = mounts.indexOf(OVERLAY_MOUNT);
  const overlay = position < 0 ? "missing" : position === 0 ? "first" : "demoted";
  const modMounts = modLines(paths).map(({ folder }) => folder);
  const { key, start = 0 } = paths.language?.entry ?? {};
  return {
    mounts,
    overlay,
    missingLines: missingLines(paths),
    modMounts,
    isStock: modMounts.length === 0 && position < 0 && paths.unassignedRoles().length === 2,
    isManaged:
      mounts.includes("citadel/grimoire") ||
      paths.document.comments.some(({ text }) => /Deadlock Mod Manager/i.test(text)),
    ...(key && { language: { key, position: paths.games.filter(({ entry }) => entry.start < start).length } }),
    ...(live !== paths && { trial: { modMounts: modLines(live).map(({ folder }) => folder) } }),
  };
}

export function missingLines(paths: SearchPaths): MissingLine[] {
  const missing: MissingLine[] = [];
  if (!paths.language) missing.push("language");
  if (!paths.lines.some(({ folder }) => folder.endsWith("_lv"))) missing.push("lowViolence");
  // Unless told otherwise, the first Game folder takes both roles.
  if (paths.games[0].folder === GAME_MOUNT) return missing;
  return [...missing, ...paths.unassignedRoles().map((role) => (role === "Mod" ? "mod" : "write"))];
}
