import { closeSync, fchmodSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { equalBytes } from "@modmend/binary";
import { GameError, systemCode, writeFailure } from "../game-error.js";
import { readSmallFile, realPathOf, statOf } from "./read.js";

// Virus scanners and indexers hold a fresh file for a moment.
const LOCK_RETRIES = 5;
const LOCK_PAUSE_MS = 150;

/** Runs a file operation, and tries again for up to 750 ms while another program has the file locked. */
export function retryWhileLocked<T>(operation: () => T): T {
  for (let retries = 0; ; retries++) {
    try {
      return operation();
    } catch (error) {
      if (retries === LOCK_RETRIES || !["EBUSY", "EPERM", "EACCES"].includes(systemCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_PAUSE_MS);
    }
  }
}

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
  // One fixed name, so that the next run clears away what a killed one left.
  const staged = `${target}.modmend-tmp`;
  try {
    retryWhileLocked(() => stage(staged, bytes, mode ?? stats?.mode));
    retryWhileLocked(() => {
      if (!holds(staged, bytes)) throw new Error("the staged copy did not read back as written");
      if (!holds(target, previous)) {
        throw new GameError("changed-meanwhile", path, `Another program has just changed ${path}. Try again.`);
      }
      renameSync(staged, target);
    });
  } catch (error) {
    discard(staged);
    throw writeFailure(path, error);
  }
}

function stage(path: string, bytes: Uint8Array, mode: number | undefined): void {
  rmSync(path, { force: true });
  const handle = openSync(path, "wx");
  try {
    writeFileSync(handle, bytes);
    if (mode !== undefined) keepMode(handle, mode);
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

function keepMode(handle: number, mode: number): void {
  try {
    fchmodSync(handle, mode & 0o777);
  } catch {
    // exFAT and NTFS mounts, common on SD cards, have no permissions to set.
  }
}

function holds(path: string, expected: Uint8Array | undefined): boolean {
  const found = readSmallFile(path);
  return found && expected ? equalBytes(found, expected) : found === expected;
}

function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // The failure that led here is the one to report.
  }
}

/** Runs a change to the disk, and reports its failure as a {@link GameError} about `path`. */
export function writing<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw writeFailure(path, error);
  }
}
