import { childPath, fileStamp, listFolder, statOf } from "./read.js";

/** A VPK on disk, with its numbered data files. */
export interface ArchiveFiles {
  /** The absolute path of the directory file. */
  file: string;
  /** The absolute paths of its chunks. */
  chunks: string[];
  /** The bytes that all of them take. */
  size: number;
  /** Their sizes, times and inodes. While it is the same, so is the content; a rename can change it too. */
  stamp: string;
}

const ARCHIVE = /\.vpk(\.disabled)?$/i;
const CHUNK_NUMBER = /_(\d{3})(?=\.vpk(\.disabled)?$)/i;

/** The archives directly in a folder, by name. A numbered file with no `_dir` file beside it stands alone. */
export function listArchives(folder: string): ArchiveFiles[] {
  const names = listFolder(folder)
    .map((entry) => entry.name)
    .filter((name) => ARCHIVE.test(name));
  const present = new Set(names.map((name) => name.toLowerCase()));
  const chunksOf = new Map<string, string[]>();
  const heads = names.filter((name) => {
    const owner = name.replace(CHUNK_NUMBER, "_dir").toLowerCase();
    if (!CHUNK_NUMBER.test(name) || !present.has(owner)) return true;
    const chunks = chunksOf.get(owner) ?? [];
    chunks.push(childPath(folder, name));
    chunksOf.set(owner, chunks);
    return false;
  });
  return heads.flatMap((name) => {
    const file = childPath(folder, name);
    const chunks = chunksOf.get(name.toLowerCase()) ?? [];
    const head = statOf(file);
    if (!head?.isFile()) return [];
    const stats = [head, ...chunks.flatMap((chunk) => statOf(chunk) ?? [])];
    return {
      file,
      chunks,
      size: stats.reduce((sum, { size }) => sum + size, 0),
      stamp: stats.map(fileStamp).join("+"),
    };
  });
}

export function chunkNumber(file: string): number {
  return Number(CHUNK_NUMBER.exec(file)?.[1]);
}
