import { basename } from "node:path";
import { type FileSet, layeredFiles, sha256Hex } from "@modmend/binary";
import { orUndefined } from "@modmend/binary/internal";
import { listArchives } from "../disk/archive-files.js";
import { openArchive } from "../disk/open-archive.js";
import { fileStamp, findPath } from "../disk/read.js";
import { walkFiles } from "../disk/walk.js";
import { readGameinfo } from "../gameinfo/file.js";
import type { GameInstall } from "../install.js";
import { isManagerFolder } from "../mods/folders.js";
import { looseFiles } from "./loose-files.js";

// What playing writes, and the game's programs. None of it is a resource.
const NOT_CONTENT = /^(\..*|bin|replays|save|screenshots|shadercache|rpt|logs)$/i;
// Beside the archives lie logs, dumps, gameinfo.gi and its backups.
const CONTENT_AT_TOP = /^steam\.inf$|_c$/i;

/**
 * The unmodded game as one set of files: the archives of `citadel`, its loose files, then the same for `core`.
 * Addon folders, overlays, replays and other managers' folders are no part of it.
 */
export async function openGameFiles(install: GameInstall): Promise<FileSet> {
  const layers: FileSet[] = [];
  for (const { folder, keep } of gameFolders(install)) {
    layers.push(...(await Promise.all(listArchives(folder).map(openArchive))), looseFiles(walkFiles(folder, keep)));
  }
  return layeredFiles(layers);
}

/**
 * A digest of the names, sizes, times and inodes of the files behind {@link openGameFiles}. It opens no archive,
 * and stays the same when the game is played or modded. Settings in `cfg` are left out. `mounts` saves
 * reading `gameinfo.gi`, for a caller that knows them.
 */
export function stampGameFiles(install: GameInstall, mounts?: readonly string[]): string {
  const stamps = gameFolders(install, mounts).map(({ folder, keep }) => [
    listArchives(folder).map(({ file, stamp }) => [basename(file), stamp]),
    walkFiles(folder, (name, isFolder) => name.toLowerCase() !== "cfg" && keep(name, isFolder)).map(
      ({ path, stats }) => [path, fileStamp(stats)],
    ),
  ]);
  return sha256Hex(JSON.stringify(stamps));
}

function gameFolders(install: GameInstall, mounts: readonly string[] = mountsOf(install)) {
  return ["citadel", "core"].flatMap((name) => {
    const folder = findPath(install.game, name);
    const isMounted = (child: string) => mounts.some((mount) => `${mount}/`.startsWith(`${name}/${child}/`));
    const keep = (child: string, isFolder: boolean) =>
      isFolder
        ? !NOT_CONTENT.test(child) && !isManagerFolder(child) && !isMounted(child.toLowerCase())
        : CONTENT_AT_TOP.test(child);
    return folder ? { folder, keep } : [];
  });
}

function mountsOf(install: GameInstall): string[] {
  // The game's files can be read whatever has been done to gameinfo.gi.
  return orUndefined(() => readGameinfo(install).mounts) ?? [];
}
