import { randomUUID } from "node:crypto";
import { basename, posix } from "node:path";
import type { ModArchive } from "@modmend/game/internal";
import type { Inventory, LibraryRecord, Move } from "@modmend/overlay/node/internal";
import { chunkIndex, isModPath } from "@modmend/overlay/node/internal";
import { ModmendError } from "@modmend/plan/internal";
import { moveStamp } from "./journal.js";
import { isRelativeLink } from "./links.js";

/** One file of an installed archive. */
export interface ArchivePart {
  index?: number | undefined;
  /** Relative to `citadel`. */
  path: string;
  file: string;
}

/** An archive's directory file, then its data files. */
export function partsOf({ path, file, chunks }: Pick<ModArchive, "path" | "file" | "chunks">): ArchivePart[] {
  const beside = (chunk: string) => `${posix.dirname(path)}/${basename(chunk)}`;
  return [{ path, file }, ...chunks.map((chunk) => ({ index: chunkIndex(chunk), path: beside(chunk), file: chunk }))];
}

export function stagingName(kind: "new" | "moving"): string {
  return `${kind}-${randomUUID().slice(0, 13)}_dir.vpk`;
}

/** Takes files to the place whose directory file is `to`, or with no such place, deletes them. */
export function moveParts(parts: readonly ArchivePart[], to?: string): Move {
  const outside = [...parts.map(({ path }) => path), ...(to ? [to] : [])].find((path) => !isModPath(path));
  if (outside !== undefined) {
    throw new ModmendError("outside-game", `${outside} is not in one of the game's mod folders, so it is not moved.`);
  }
  return {
    via: stagingName("moving"),
    to,
    parts: parts.map(({ index, path, file }) => ({
      index,
      from: path,
      stamp: moveStamp(file),
      ...(isRelativeLink(file) && { relative: true }),
    })),
  };
}

/** A new folder for files that are replaced or removed. Its name says when. */
export function datedFolder(parent: string): string {
  const time = new Date().toISOString().slice(0, 19).replace(/\D/g, "");
  return `${parent}/${time}-${randomUUID().slice(0, 4)}`;
}

/** The library's records with each archive where it is now, or where a move takes it. */
export function recordsAfter({ library, libraryMods }: Inventory, moves: readonly Move[]): LibraryRecord[] {
  const targets = new Map(moves.map(({ parts, to }) => [parts[0]?.from, to]));
  return library.value.mods.flatMap((record) => {
    const held = libraryMods.find((libraryMod) => libraryMod.record === record)?.archives;
    if (!held) return record;
    if (held.every(({ state }) => state === "managed")) return [];
    const archives = held.map(({ recorded, file }) => {
      const path = file && (targets.get(file.path) ?? file.path);
      return path && isModPath(path) ? { ...recorded, path } : recorded;
    });
    return { ...record, archives };
  });
}
