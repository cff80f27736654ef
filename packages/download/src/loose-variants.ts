import type { ByteSource, FileSet } from "@modmend/binary";
import { crc32, normalizePath } from "@modmend/binary";
import { crcStamp, noSuchFile } from "@modmend/binary/internal";
import { isSourcePath } from "@modmend/resource";
import { GAME_FOLDERS } from "./game-path.js";
import { pieces } from "./pieces.js";
import type { Item } from "./unpack.js";
import type { Candidate, Opened } from "./vpk-variants.js";

const LOADED_BY_THE_GAME = /\.v[a-z0-9]+_c$|(^|\/)resource\/localization\/.*\.txt$/i;
const PACKED_FROM_TOO_HIGH = /^(game|citadel|addons|content|citadel_addons)\//i;

export const isLoadedByTheGame = (path: string) => LOADED_BY_THE_GAME.test(path);

/** The part of a path before the first of the game's own folders, with its slash. */
export function rootOf(path: string): string | undefined {
  const folders = path.split("/").slice(0, -1);
  const isGameFolder = (folder: string) => GAME_FOLDERS.has(folder.toLowerCase());
  const index = folders.findIndex(isGameFolder);
  return index < 0 ? undefined : path.slice(0, folders.slice(0, index).join("/").length + Math.min(index, 1));
}

/** Whether a path is that of a source in one of the game's own folders, with nothing above that. */
export const isTopSource = (path: string) => rootOf(path) === "" && isSourceOfMod(path);

// A repository's own `scripts` folder holds tools in JavaScript.
const isSourceOfMod = (path: string) => isSourcePath(path) && !/(?<!(?:^|\/)panorama\/.*)\.[jt]s$/i.test(path);

/** The folders that are laid out like a VPK, each with its slash. */
export function findRoots(
  items: readonly Pick<Item, "path">[],
  { besideVpks, isFolder }: { besideVpks: boolean; isFolder: boolean },
) {
  if (isFolder && !besideVpks && items.some(({ path }) => isTopSource(path))) return [""];
  const loaded = items.filter(({ path }) => isLoadedByTheGame(path));
  // Beside a VPK, uncompiled files are its sources or its extras. By themselves they are a mod with a mistake.
  const own = isFolder && !besideVpks ? [...loaded, ...items.filter(({ path }) => isSourceOfMod(path))] : loaded;
  const marks = besideVpks || own.length > 0 ? own : items;
  const roots = [...new Set(marks.flatMap(({ path }) => rootOf(path) ?? []))].sort();
  if (roots.length === 0) return loaded.length > 0 && !besideVpks ? [""] : [];
  // A folder is judged as it would be packed, so that this mistake shows before it is.
  if (isFolder && !besideVpks && roots.every((root) => PACKED_FROM_TOO_HIGH.test(root))) return [""];
  const outermost: string[] = [];
  for (const root of roots) {
    const previous = outermost.at(-1);
    if (previous === undefined || !root.startsWith(previous)) outermost.push(root);
  }
  return outermost;
}

/** Finds the folders that are laid out like a VPK, and returns the items that are in none. */
export function findLooseFolders(items: readonly Item[], place: { besideVpks: boolean; isFolder: boolean }) {
  const members = new Map(findRoots(items, place).map((root) => [root, [] as Item[]]));
  const rest: Item[] = [];
  for (const item of items) {
    let end = 0;
    while (end >= 0 && !members.has(item.path.slice(0, end))) end = item.path.indexOf("/", end) + 1 || -1;
    (end < 0 ? rest : members.get(item.path.slice(0, end)))?.push(item);
  }
  const candidates = [...members].map(([root, inside]): Candidate => {
    const path = root.slice(0, -1);
    const sources = new Map<string, ByteSource>();
    for (const item of inside) {
      if (item.error) return { path, error: item.error };
      const gamePath = normalizePath(item.path.slice(root.length));
      if (!sources.has(gamePath)) sources.set(gamePath, item.source);
    }
    return looseVariant(path, sources);
  });
  return { candidates, rest };
}

export function looseVariant(path: string, sources: ReadonlyMap<string, ByteSource>): Opened {
  const source = (file: string) => sources.get(file) ?? noSuchFile(file);
  const stamps = new Map<string, Promise<string>>();
  const files: FileSet = {
    paths: (extension) => [...sources.keys()].filter((file) => !extension || file.endsWith(`.${extension}`)),
    has: (file) => sources.has(file),
    size: (file) => sources.get(file)?.size,
    async stamp(file) {
      if (sources.has(file) && !stamps.has(file)) stamps.set(file, stampOf(source(file)));
      return stamps.get(file);
    },
    read: async (file) => source(file).read(0, source(file).size),
  };
  return { path, files, vpk: undefined, parts: [], source };
}

async function stampOf(source: ByteSource): Promise<string> {
  let crc = 0;
  for await (const piece of pieces(source)) crc = crc32(piece, crc);
  return crcStamp(crc, source.size);
}
