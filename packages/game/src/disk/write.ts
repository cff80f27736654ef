import { basename, dirname } from "node:path";
import { equalBytes } from "@modmend/binary/internal";
import { removeStaged, writeAtomically } from "@modmend/binary/node";
import { GameError, writeFailure } from "../game-error.js";
import { readSmallFile, realPathOf, statOf } from "./read.js";

/** What {@link replaceFile} must find, and leave. */
export interface ReplaceOptions {
  /** The content that the new bytes were derived from, or `undefined` for a file that must not exist yet. */
  previous: Uint8Array | undefined;
  /** Permissions for the file. The default keeps the present ones. */
  mode?: number;
}

/**
 * Replaces a small file that other programs also write. The bytes are staged beside it, flushed, read back and then
 * renamed into place, so a reader sees the old file or the new one. A link is written through.
 *
 * Throws a {@link GameError} and leaves the file alone when it is read-only, stays locked or no longer holds `previous`.
 */
export function replaceFile(path: string, bytes: Uint8Array, { previous, mode }: ReplaceOptions): void {
  const target = realPathOf(path) ?? path;
  const stats = statOf(target);
  // Players mark files read-only on purpose, and on Linux a rename would go straight past the mark.
  if (stats && (stats.mode & 0o222) === 0) {
    throw new GameError("read-only", path, `${path} is marked read-only. Make it writable and try again.`);
  }
  const check = (staged: string) => {
    if (!holds(staged, bytes)) throw new Error("the staged copy did not read back as written");
    if (!holds(target, previous)) {
      throw new GameError("changed-meanwhile", path, `Another program has just changed ${path}. Try again.`);
    }
  };
  writing(path, () => {
    removeStaged(dirname(target), basename(target));
    writeAtomically(target, bytes, { mode: mode ?? stats?.mode, check });
  });
}

function holds(path: string, expected: Uint8Array | undefined): boolean {
  const found = readSmallFile(path);
  return found && expected ? equalBytes(found, expected) : found === expected;
}

/** Runs a change to the disk, and reports its failure as a {@link GameError} about `path`. */
export function writing<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw writeFailure(path, error);
  }
}
