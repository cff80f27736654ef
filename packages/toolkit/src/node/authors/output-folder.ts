import { randomUUID } from "node:crypto";
import { existsSync, linkSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { equalBytes } from "@modmend/binary";
import { assertOutside, isWithin, pathFault, realPath } from "./output-paths.js";

/** What is at a path already, beside the content that is meant for it. */
export type Occupant = { state: "free" | "equal" } | { state: "different" | "unsafe"; reason: string };

/** A folder that takes files with untrusted paths. Nothing is written outside it, or through a link into the game. */
export class OutputFolder {
  /** Its real path. */
  readonly root: string;
  readonly #forbidden: readonly string[];

  constructor(folder: string, forbidden: readonly string[]) {
    assertOutside(folder, forbidden);
    this.root = realPath(folder);
    this.#forbidden = forbidden;
  }

  inspect(path: string, bytes: Uint8Array): Occupant {
    const reason = pathFault(path) ?? this.#routeFault(path);
    if (reason) return { state: "unsafe", reason };
    const target = join(this.root, path);
    const stats = lstatSync(target, { throwIfNoEntry: false });
    if (!stats) return { state: "free" };
    if (!stats.isFile()) return { state: "unsafe", reason: "a link or a folder is in its place" };
    const isEqual = stats.size === bytes.length && equalBytes(readFileSync(target), bytes);
    return isEqual ? { state: "equal" } : { state: "different", reason: "a different file is already there" };
  }

  /** Makes an inspected file appear whole. Unless `replace` is set, it throws when another has appeared meanwhile. */
  write(path: string, bytes: Uint8Array, { replace = false } = {}): void {
    const target = join(this.root, path);
    const staged = join(dirname(target), `.${randomUUID().slice(0, 8)}.tmp`);
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(staged, bytes, { flag: "wx", flush: true });
      if (replace) renameSync(staged, target);
      else publishNew(staged, target);
    } finally {
      rmSync(staged, { force: true });
    }
  }

  #routeFault(path: string): string | undefined {
    let folder = this.root;
    for (const part of path.split("/").slice(0, -1)) {
      folder = join(folder, part);
      const stats = lstatSync(folder, { throwIfNoEntry: false });
      if (!stats) break;
      if (!stats.isDirectory()) return `${folder} is a link or a file, where a folder is needed`;
    }
    const target = realPath(dirname(join(this.root, path)));
    return this.#forbidden.some((it) => isWithin(target, it))
      ? "it would land inside the game or the input"
      : undefined;
  }
}

/** A hard link fails where a rename would overwrite. FAT drives have none. */
function publishNew(staged: string, target: string): void {
  try {
    linkSync(staged, target);
  } catch (error) {
    if (existsSync(target)) throw error;
    renameSync(staged, target);
  }
}
