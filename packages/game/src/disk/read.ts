import { type Dirent, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { checkLimit, sha256Hex } from "@modmend/binary";
import { isAbsent, readFailure } from "../game-error.js";

const MAX_RECORD_BYTES = 64 * 1024 * 1024;

// Absence is an answer. Any other failure is not, and must never be mistaken for it.
function unlessAbsent<T>(path: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw readFailure(path, error);
  }
}

export function statOf(path: string): Stats | undefined {
  return unlessAbsent(path, () => statSync(path, { throwIfNoEntry: false }));
}

export function realPathOf(path: string): string | undefined {
  return unlessAbsent(path, () => realpathSync(path));
}

/** A folder's entries in an order that is the same on every system, or none when it is absent. */
export function listFolder(path: string): Dirent[] {
  const entries = unlessAbsent(path, () => readdirSync(path, { withFileTypes: true })) ?? [];
  // By name in any case, and among names that differ only in case, the lower-case one first.
  return entries
    .map((entry) => ({ entry, key: entry.name.toLowerCase() }))
    .sort((a, b) => ((a.key === b.key ? a.entry.name > b.entry.name : a.key < b.key) ? -1 : 1))
    .map(({ entry }) => entry);
}

export function isFolder(parent: string, entry: Dirent): boolean {
  return entry.isDirectory() || (entry.isSymbolicLink() && statOf(join(parent, entry.name))?.isDirectory() === true);
}

/** Reads a settings or record file whole. */
export function readSmallFile(path: string | undefined): Uint8Array | undefined {
  const stats = path === undefined ? undefined : statOf(path);
  if (path === undefined || !stats?.isFile()) return undefined;
  checkLimit("bytes", stats.size, MAX_RECORD_BYTES, { file: path });
  return unlessAbsent(path, () => readFileSync(path));
}

/**
 * Finds a file or folder below `base` as Windows and Proton would, ignoring letter case; an exact match wins.
 * Returns `undefined` when it is not there, and throws a `not-readable` {@link GameError} when that cannot be told.
 */
export function findPath(base: string, path: string): string | undefined {
  if (statOf(join(base, path))) return join(base, path);
  let found = base;
  for (const part of path.split(/[\\/]/)) {
    const wanted = part.toLowerCase();
    const name = statOf(join(found, part))
      ? part
      : listFolder(found).find((entry) => entry.name.toLowerCase() === wanted)?.name;
    if (name === undefined) return undefined;
    found = join(found, name);
  }
  return found;
}

export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

// Variants unpacked from one download can share a size and a modification time, but not an inode and a change time.
export function fileStamp({ size, mtimeMs, ctimeMs, ino }: Stats): string {
  return `${size}@${mtimeMs}/${ctimeMs}#${ino}`;
}

/** Changes when a file is replaced or rewritten. */
export function stampFile(path: string): string {
  const stats = statOf(path);
  return stats ? fileStamp(stats) : "absent";
}

/** Changes when a file directly in a folder is added, removed or rewritten. */
export function stampFolder(folder: string): string {
  return sha256Hex(
    listFolder(folder)
      .map(({ name }) => `${name} ${stampFile(childPath(folder, name))}`)
      .join(),
  );
}

/** As `join`, for a name from a listing. Normalising a thousand paths again would take longer than their `stat`s. */
export function childPath(folder: string, name: string): string {
  return folder + sep + name;
}
