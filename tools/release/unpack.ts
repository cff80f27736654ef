import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The CLI's build, as an executable carries it. */
export interface Program {
  /** A hash of the files, so that each build has a folder of its own. */
  id: string;
  sizes: Record<string, number>;
  read(path: string): Uint8Array;
}

// 7-Zip's licence lets a user put their own build in its place.
const REPLACEABLE = "7zip/";
const PREFIX = "program-";
const KEEP_OTHERS_MS = 30 * 24 * 60 * 60 * 1000;

/** Gives a folder under `root` that holds the program. Only what is missing or cut short is written. */
export function unpack(program: Program, root: string): string {
  const folder = join(root, PREFIX + program.id);
  const needed = Object.keys(program.sizes).filter((path) => !isInPlace(program, folder, path));
  for (const path of needed) {
    const target = join(folder, path);
    const staged = `${target}.${process.pid}`;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(staged, program.read(path));
    try {
      renameSync(staged, target);
    } catch (error) {
      // On Windows, a copy that started at the same moment may have written the file and opened it.
      rmSync(staged, { force: true });
      if (!isInPlace(program, folder, path)) throw error;
    }
  }
  if (needed.length > 0) removeOldPrograms(root, folder);
  return folder;
}

function isInPlace({ sizes }: Program, folder: string, path: string): boolean {
  const size = statSync(join(folder, path), { throwIfNoEntry: false })?.size;
  return path.startsWith(REPLACEABLE) ? Boolean(size) : size === sizes[path];
}

function removeOldPrograms(root: string, current: string): void {
  for (const name of readdirSync(root)) {
    const folder = join(root, name);
    if (!name.startsWith(PREFIX) || folder === current) continue;
    try {
      if (Date.now() - statSync(folder).mtimeMs > KEEP_OTHERS_MS) rmSync(folder, { recursive: true });
    } catch {
      // It is in use, and the next new version tries again.
    }
  }
}
