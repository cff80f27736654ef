import type { Stats } from "node:fs";
import { GameError } from "../game-error.js";
import { childPath, isFolder, isWithin, listFolder, realPathOf, statOf } from "./read.js";

// A real install has a few thousand loose files. Links that fan out could otherwise keep the walk going for ever.
const MAX_ENTRIES = 200_000;

export interface LooseFile {
  /** Relative to the walked folder, with `/`, in the case it has on disk. */
  path: string;
  file: string;
  stats: Stats;
}

/** Lists the files below a folder, following links except those that lead back up or into a folder left out. */
export function walkFiles(root: string, keepAtTop: (name: string, isFolder: boolean) => boolean): LooseFile[] {
  const realRoot = realPathOf(root);
  if (realRoot === undefined) return [];
  const top = listFolder(root);
  const kept = top.filter((entry) => keepAtTop(entry.name, isFolder(root, entry)));
  let realLeftOut: string[] | undefined;
  const mayFollow = (target: string, chain: readonly string[]) => {
    realLeftOut ??= top.flatMap((entry) =>
      kept.includes(entry) ? [] : (realPathOf(childPath(root, entry.name)) ?? []),
    );
    return !chain.some((folder) => isWithin(target, folder)) && !realLeftOut.some((path) => isWithin(path, target));
  };

  const files: LooseFile[] = [];
  let visited = 0;
  const visit = (folder: string, entries: typeof top, prefix: string, chain: readonly string[]) => {
    for (const entry of entries) {
      if (++visited > MAX_ENTRIES) throw tooManyFiles(root);
      const plain = childPath(folder, entry.name);
      const file = entry.isSymbolicLink() ? realPathOf(plain) : plain;
      if (file === undefined || (entry.isSymbolicLink() && !mayFollow(file, chain))) continue;
      const stats = entry.isDirectory() ? undefined : statOf(file);
      if (stats?.isFile()) files.push({ path: prefix + entry.name, file, stats });
      else if (!stats || stats.isDirectory())
        visit(file, listFolder(file), `${prefix}${entry.name}/`, [...chain, file]);
    }
  };
  visit(realRoot, kept, "", [realRoot]);
  return files;
}

function tooManyFiles(root: string): GameError {
  const message = `${root} holds more than ${MAX_ENTRIES} files. Move out whatever is not part of the game.`;
  return new GameError("too-many-files", root, message);
}
