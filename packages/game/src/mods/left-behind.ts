import { join } from "node:path";
import { type ArchiveFiles, listArchives } from "../disk/archive-files.js";
import { findPath } from "../disk/read.js";
import { tolerate } from "../steam/problems.js";
import { addonFolders } from "./folders.js";

/** The mods' archives in a folder that the game has left. Steam moves only its own files. */
export function archivesLeftIn(root: string): ArchiveFiles[] {
  const list = () => {
    const citadel = findPath(root, "game/citadel");
    if (!citadel || findPath(citadel, "gameinfo.gi")) return [];
    return addonFolders({ root, game: join(citadel, ".."), citadel }, []).flatMap(listArchives);
  };
  return tolerate([], list) ?? [];
}
