import { appendFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ByteSource } from "@modmend/binary";
import { fileSource } from "@modmend/binary/node";
import { removeAbandoned, removeQuietly, temporaryFolder } from "@modmend/binary/node/internal";
import { onExit } from "signal-exit";
import type { Stage } from "../host.js";
import { memoryStage } from "../host.js";
import { pieces } from "../pieces.js";

const MEMORY_BYTES = 16 * 2 ** 20;

/** Our own temporary folder. It is made on first use, and its files are named by number, never by an archive. */
export class Scratch {
  readonly #parent: string;
  readonly #paths = new WeakMap<ByteSource, string>();
  #stopWatching: (() => void) | undefined;
  #folder: string | undefined;
  #count = 0;
  #inMemory = 0;

  constructor(parent = tmpdir()) {
    this.#parent = parent;
    removeAbandoned(parent);
  }

  folder(): string {
    if (this.#folder === undefined) {
      this.#folder = temporaryFolder(this.#parent);
      this.#stopWatching = onExit(() => this.remove());
    }
    return this.#folder;
  }

  newPath(): string {
    const path = join(this.folder(), String(this.#count++));
    writeFileSync(path, "");
    return path;
  }

  /** A file on disk as a source whose path {@link onDisk} knows. */
  open(path: string, name?: string): ByteSource {
    const source = fileSource(path, name);
    this.#paths.set(source, path);
    return source;
  }

  stage(size: number): Stage {
    if (this.#inMemory + size <= MEMORY_BYTES) {
      this.#inMemory += size;
      return memoryStage(size);
    }
    const path = this.newPath();
    return { write: (bytes) => appendFileSync(path, bytes), finish: () => this.open(path) };
  }

  /** The path of a file with these bytes, copied here when there is none. */
  async onDisk(source: ByteSource): Promise<string> {
    const known = this.#paths.get(source);
    if (known !== undefined) return known;
    const path = this.newPath();
    for await (const piece of pieces(source)) appendFileSync(path, piece);
    return path;
  }

  remove(): void {
    if (this.#folder === undefined) return;
    this.#stopWatching?.();
    removeQuietly(this.#folder);
    this.#folder = undefined;
  }
}

export function rangeOf(path: string, start: number, size: number): ByteSource {
  const whole = fileSource(path);
  // Reading past the member's end must fail as it does past a file's end.
  const read = (offset: number, length: number) =>
    whole.read(offset >= 0 && offset + length <= size ? start + offset : whole.size + 1, length);
  return { size, read: async (offset, length) => (length === 0 ? new Uint8Array() : read(offset, length)) };
}
