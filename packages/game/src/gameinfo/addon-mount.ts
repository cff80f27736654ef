import { posix } from "node:path";
import { encodeKv1 } from "@modmend/kv1";
import { missingLines } from "./inspect.js";
import { GAME_MOUNT, type GameinfoOptions, mountForm, SearchPaths } from "./search-paths.js";

/**
 * Mounts folders, given relative to `citadel`, directly above the game and in the order given. One that is mounted
 * below the game is moved up, and one above it stays where it is. `Mod` and `Write` lines are added when missing.
 */
export function mountAddons(bytes: Uint8Array, folders: readonly string[], options: GameinfoOptions = {}): Uint8Array {
  let paths = SearchPaths.parse(bytes, options);
  for (const folder of folders) paths = mountAboveGame(paths, posix.join(GAME_MOUNT, folder.replaceAll("\\", "/")));
  return encodeKv1(withRoles(paths).document);
}

/** Takes out the `Game` lines of folders, given relative to `citadel`. No other line changes. */
export function unmountAddons(
  bytes: Uint8Array,
  folders: readonly string[],
  options: GameinfoOptions = {},
): Uint8Array {
  const paths = SearchPaths.parse(bytes, options);
  const mounts = folders.map((folder) => mountForm(`${GAME_MOUNT}/${folder}`));
  const lines = paths.games.filter(({ folder }) => folder !== GAME_MOUNT && mounts.includes(folder));
  return encodeKv1(paths.edit(lines.map(({ entry }) => ({ remove: entry }))).document);
}

function mountAboveGame(paths: SearchPaths, mount: string): SearchPaths {
  if (/["\r\n]/.test(mount)) throw new RangeError(`${JSON.stringify(mount)} cannot be written in gameinfo.gi`);
  const { game } = paths;
  const present = paths.games.filter(({ folder }) => folder === mountForm(mount));
  if (present.some(({ entry }) => entry.start < game.entry.start)) return paths;
  const line = `Game\t\t${/^[\w/.-]+$/.test(mount) ? mount : `"${mount}"`}`;
  return paths.edit([{ insert: [line], before: game.entry }, ...present.map(({ entry }) => ({ remove: entry }))]);
}

function withRoles(paths: SearchPaths): SearchPaths {
  const missing = missingLines(paths);
  if (!missing.includes("mod") && !missing.includes("write")) return paths;
  const lines = paths.unassignedRoles().map((role) => `${role}\t\t${GAME_MOUNT}`);
  return paths.edit([{ insert: lines, before: paths.game.entry }]);
}
