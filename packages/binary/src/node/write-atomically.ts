import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt, ownedPrefix, removeAbandoned, removeQuietly } from "./leftovers.js";
import { retryWhileLocked } from "./retry-while-locked.js";

// The `atomically` package does not fit: it takes a short write on a full disk for a whole one, has no step before the
// rename, and installs signal handlers when it is imported.

/** How {@link writeAtomically} and `streamAtomically` write. */
export interface AtomicWriteOptions {
  /** Creates the file's folder when it is missing. */
  createFolder?: boolean | undefined;
  /** `false` does not wait for the disk, for a file that is checksummed and can be made again. */
  flush?: boolean | undefined;
  /** The file's permissions, on a drive that has any. */
  mode?: number | undefined;
  /** `false` fails with `EEXIST` when the path is taken. */
  replace?: boolean | undefined;
  /** Runs just before each attempt to put the staged file in place, and throws to call the write off. */
  check?: ((staged: string) => void) | undefined;
}

// A file name holds 255 bytes. Our suffix takes up to 50, and a character of the target's name can take three.
const STEM_LENGTH = 64;
/** Our suffix, then the two that version 0.1 left behind. */
const STAGED_SUFFIX = /\.(?:tmp-modmend-[a-zA-Z\d-]+|modmend-tmp|tmp-\d{10}[a-f\d]{6})$/;

/**
 * Writes a file so that a reader, or the next run after a crash, finds the old content or the new. The content is
 * staged beside `path`, flushed and renamed, with retries while Windows has the file locked. A link at `path` is
 * replaced, not followed. A failure throws Node's own error and leaves no staged file.
 */
export function writeAtomically(path: string, content: Uint8Array | string, options: AtomicWriteOptions = {}): void {
  const file = stage(path, options);
  try {
    file.append(content);
    file.publish();
  } finally {
    file.discard();
  }
}

/**
 * Deletes the staged files that a killed process left in `folder`: those for the file called `name`, or else all.
 * A write that is still under way then fails, with its target untouched.
 */
export function removeStaged(folder: string, name?: string): void {
  for (const entry of existsSync(folder) ? readdirSync(folder) : []) {
    const stem = entry.replace(STAGED_SUFFIX, "");
    const isWanted = name === undefined || stem === name.slice(0, STEM_LENGTH);
    if (stem !== entry && isWanted) removeQuietly(join(folder, entry));
  }
}

/** Opens a file beside `path`, to be written and then put in its place. */
export function stage(path: string, { createFolder, flush = true, mode, replace = true, check }: AtomicWriteOptions) {
  const suffix = `.${ownedPrefix()}${Math.random().toString(36).slice(2, 10)}`;
  const staged = join(dirname(path), basename(path).slice(0, STEM_LENGTH) + suffix);
  if (createFolder) mkdirSync(dirname(path), { recursive: true });
  removeAbandoned(dirname(path));
  const handle = retryWhileLocked(() => openSync(staged, "wx"));
  let isOpen = true;
  let isRenamed = false;
  return {
    append: (content: Uint8Array | string) => writeFileSync(handle, content),
    publish() {
      // exFAT and NTFS mounts, common on SD cards, have no permissions to set.
      if (mode !== undefined) attempt(() => fchmodSync(handle, mode & 0o777));
      if (flush) fsyncSync(handle);
      isOpen = false;
      closeSync(handle);
      retryWhileLocked(() => {
        check?.(staged);
        if (replace) renameSync(staged, path);
        else linkAsNew(staged, path);
      });
      isRenamed = replace;
    },
    discard() {
      if (isOpen) attempt(() => closeSync(handle));
      if (!isRenamed) removeQuietly(staged);
    },
  };
}

/** A hard link fails where a rename would overwrite. FAT drives have no hard links. */
function linkAsNew(staged: string, path: string): void {
  try {
    linkSync(staged, path);
  } catch (error) {
    if (existsSync(path)) throw error;
    renameSync(staged, path);
  }
}
