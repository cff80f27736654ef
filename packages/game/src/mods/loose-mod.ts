import { type FileSet, sha256Hex } from "@modmend/binary";
import type { ArchiveFiles } from "../disk/archive-files.js";
import { openArchive } from "../disk/open-archive.js";
import { fileStamp } from "../disk/read.js";
import { type LooseFile, walkFiles } from "../disk/walk.js";
import { looseFiles } from "../files/loose-files.js";
import type { ModArchive } from "./types.js";

// A download that was unpacked under its own name is one folder too deep to load.
const GAME_FOLDER = /^(animgraphs|materials|models|panorama|particles|resource|scripts|soundevents|sounds)$/i;
const GAME_FILE = /_c$|^resource\/localization\/.*\.txt$/i;

/** The files of a mod that was unpacked into a folder. Fonts and sources alone make no mod. */
export function looseModFiles(folder: string): LooseFile[] {
  const files = walkFiles(folder, (name, isFolder) => GAME_FOLDER.test(name) && isFolder);
  return files.some(({ path }) => GAME_FILE.test(path)) ? files : [];
}

/** Those files, described as an archive is. */
export function findLooseMod(folder: string): (ArchiveFiles & { loose: true }) | undefined {
  const files = looseModFiles(folder);
  if (files.length === 0) return undefined;
  const size = files.reduce((sum, { stats }) => sum + stats.size, 0);
  const stamp = sha256Hex(files.map(({ path, stats }) => `${path} ${fileStamp(stats)}`).join());
  return { file: folder, chunks: [], size, stamp, loose: true };
}

/** The files of a mod's archive that a scan found, packed or loose. It rejects as {@link openArchive} does. */
export async function openModFiles(archive: Pick<ModArchive, "file" | "chunks" | "loose">): Promise<FileSet> {
  return archive.loose ? looseFiles(looseModFiles(archive.file)) : openArchive(archive);
}
