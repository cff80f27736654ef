import { join, posix } from "node:path";
import type { GameInstall } from "@modmend/game";
import { findPath } from "@modmend/game/internal";

// Neither the game nor a scan for mods looks in these, and on the mods' own drive a move is a rename.
export const STAGING_FOLDER = "addons/.modmend-staging";
export const REPLACED_FOLDER = "addons/.modmend-replaced";
export const REMOVED_FOLDER = "addons/.modmend-removed";
export const DISABLED_FOLDER = ".disabled";

const GAMES_OWN = /^\.\.\/(core|bin|citadel)\//i;

/** Whether a path from `citadel` names a VPK in a folder of mods: below it, or beside it as some guides have it. */
export function isModPath(path: string): boolean {
  const parts = path.replace(/^\.\.\//, "").split("/");
  const isPlain = (part: string) => !/^\.{0,2}$|\\|^[a-z]:/i.test(part);
  return parts.length > 1 && parts.every(isPlain) && /\.vpk(\.disabled)?$/i.test(path) && !GAMES_OWN.test(path);
}

/** The absolute form of a path from `citadel`, spelt as on disk as far as it exists. */
export function onDisk(install: GameInstall, path: string): string {
  const found = findPath(install.citadel, path);
  return found ?? join(onDisk(install, posix.dirname(path)), posix.basename(path));
}

/** The path of one numbered data file of an archive, or with no number, of its directory file. */
export function partPath(directoryFile: string, index: number | undefined): string {
  if (index === undefined) return directoryFile;
  return directoryFile.replace(/(_dir)?(?=\.vpk(\.disabled)?$)/i, `_${String(index).padStart(3, "0")}`);
}

export function chunkIndex(file: string): number {
  return Number(/_(\d+)\.vpk(\.disabled)?$/i.exec(file)?.[1]);
}

/** A name as part of a file name that every system and `gameinfo.gi` can hold. */
export function slug(name: string, fallback: string): string {
  const words = name
    .normalize("NFKD")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join("-").slice(0, 40) ?? fallback;
}

export const samePath = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
