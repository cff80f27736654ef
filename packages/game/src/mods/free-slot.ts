import { posix } from "node:path";
import { findPath, listFolder } from "../disk/read.js";
import type { GameInstall } from "../install.js";
import { findManifest, readManifest } from "./dmm.js";

const LAST_SLOT = 99;

/**
 * The names that load and are free in a folder below `citadel`, such as `pak04_dir.vpk`, lowest first. A slot is taken
 * by its chunks, by a disabled file, and by Deadlock Mod Manager's record of it.
 */
export function freeSlots(install: GameInstall, folder = "addons"): string[] {
  const found = findPath(install.citadel, folder);
  const names = [...(found ? listFolder(found).map(({ name }) => name) : []), ...recordedNames(install, folder)];
  const taken = new Set(names.map((name) => Number(/^pak(\d\d)_/i.exec(name)?.[1])));
  return Array.from({ length: LAST_SLOT }, (_, index) => index + 1)
    .filter((slot) => !taken.has(slot))
    .map((slot) => `pak${String(slot).padStart(2, "0")}_dir.vpk`);
}

function recordedNames(install: GameInstall, folder: string): string[] {
  const base = folder.replace(/^addons\d+/i, "addons");
  const baseFolder = findPath(install.citadel, base);
  const manifest = baseFolder && findManifest(baseFolder);
  return (manifest ? readManifest(manifest, base, []) : [])
    .flatMap(({ files }) => files)
    .filter((file) => posix.dirname(file).toLowerCase() === folder.toLowerCase())
    .map((file) => posix.basename(file));
}
