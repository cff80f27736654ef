import { GAME_MOUNT, type GameinfoOptions, OVERLAY_MOUNT, SearchPaths } from "./search-paths.js";

/** A line that the game needs and a guide or a manager left out. */
export type MissingLine = "language" | "lowViolence" | "mod" | "write";

/** What a `gameinfo.gi` mounts. */
export interface Gameinfo {
  /** The `Game` folders in the order in which they win, relative to `game`, with `/` and in lower case. */
  mounts: string[];
  /** Where our overlay stands among them. */
  overlay: "first" | "demoted" | "missing";
  /** Without `mod` and `write` the game is reported not to start; without the others, localised files do not load. */
  missingLines: MissingLine[];
}

/** Reads the mounts as the Windows client sees them. Throws a `FormatError` with the line when the file is damaged. */
export function inspectGameinfo(bytes: Uint8Array, options: GameinfoOptions = {}): Gameinfo {
  const paths = SearchPaths.parse(bytes, options);
  const mounts = paths.games.map(({ folder }) => folder);
  const position = mounts.indexOf(OVERLAY_MOUNT);
  const overlay = position < 0 ? "missing" : position === 0 ? "first" : "demoted";
  return { mounts, overlay, missingLines: missingLines(paths) };
}

export function missingLines(paths: SearchPaths): MissingLine[] {
  // Valve renames these keys, so the lines are known by their folders.
  const lacks = (ending: string) => !paths.lines.some(({ folder }) => folder.endsWith(ending));
  const missing: MissingLine[] = [];
  if (lacks("*language*")) missing.push("language");
  if (lacks("_lv")) missing.push("lowViolence");
  // Unless told otherwise, the first Game folder takes both roles.
  if (paths.games[0].folder === GAME_MOUNT) return missing;
  return [...missing, ...paths.unassignedRoles().map((role) => (role === "Mod" ? "mod" : "write"))];
}
