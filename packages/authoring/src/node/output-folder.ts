import { lstatSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { equalBytes } from "@modmend/binary/internal";
import { streamAtomically } from "@modmend/binary/node";
import { isWithin } from "@modmend/game/internal";
import { assertOutside, pathFault, realPath } from "./output-paths.js";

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
  write(path: string, bytes: Uint8Array, { replace = false } = {}): Promise<void> {
    return streamAtomically(join(this.root, path), [bytes], { createFolder: true, replace });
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
    return this.#forbidden.some((it) => isWithin(it, target))
      ? "it would land inside the game or the input"
      : undefined;
  }
}
