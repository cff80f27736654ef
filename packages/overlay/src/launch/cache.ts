import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { crc32, encodeUtf8, sha256Hex } from "@modmend/binary";
import { writeAtomically } from "@modmend/binary/node";

/** What a value rests on: each look-up, with a stamp of the answer that it got. */
export type Reads = Readonly<Record<string, string>>;

interface Entry<T> {
  reads: Reads;
  value: T;
}

const KEPT_MS = 30 * 24 * 3600_000;

/**
 * An install's one cache. An entry is a key, the reads that it rests on, and a value, in a file of its own. One that is
 * damaged, or that another version of the program wrote, is not there.
 */
export class Cache {
  readonly #folder: string;
  readonly #version: string;
  readonly #waiting = new Map<string, Entry<unknown>>();

  constructor(folder: string, version: string) {
    this.#folder = folder;
    this.#version = version;
  }

  /** The value, if it rests on exactly these reads. */
  get<T>(key: string, reads: Reads): T | undefined {
    const entry = this.#read<T>(key);
    return entry && JSON.stringify(entry.reads) === JSON.stringify(reads) ? entry.value : undefined;
  }

  /** The same for reads that only the entry knows. Each is made again, until one gets another answer. */
  async replay<T>(key: string, answer: (read: string) => string | Promise<string>): Promise<T | undefined> {
    const entry = this.#read<T>(key);
    for (const [read, stamp] of Object.entries(entry?.reads ?? {}))
      if ((await answer(read)) !== stamp) return undefined;
    return entry?.value;
  }

  set(key: string, reads: Reads, value: unknown): void {
    const json = JSON.stringify({ reads, value });
    try {
      writeAtomically(this.#fileOf(key), `${this.#header(key, json)}\n${json}`, { createFolder: true, flush: false });
    } catch {
      // Without the entry, the next run is slower and no less right.
    }
  }

  /** Holds an entry back until {@link release}, because the history that it also rests on is not complete yet. */
  hold(key: string, reads: Reads, value: unknown): void {
    this.#waiting.set(key, { reads, value });
  }

  /** Sets the entries that were held back, with their last reads. */
  release(more: Reads): void {
    for (const [key, { reads, value }] of this.#waiting) this.set(key, { ...reads, ...more }, value);
    this.#waiting.clear();
  }

  /** Takes an entry back, whether it is held or set. */
  forget(key: string): void {
    this.#waiting.delete(key);
    try {
      rmSync(this.#fileOf(key), { force: true });
    } catch {
      // The entry is still right. It only keeps the next run from trying for a better answer.
    }
  }

  /** Deletes the entries that were made a month ago or more, and with them those of mods that are gone. */
  prune(): void {
    try {
      for (const file of readdirSync(this.#folder).map((name) => join(this.#folder, name))) {
        if (Date.now() - statSync(file).mtimeMs > KEPT_MS) rmSync(file);
      }
    } catch {
      // A later run tries again.
    }
  }

  #read<T>(key: string): Entry<T> | undefined {
    try {
      const [header, json = ""] = readFileSync(this.#fileOf(key), "utf8").split("\n");
      return header === this.#header(key, json) ? JSON.parse(json) : undefined;
    } catch {
      return undefined;
    }
  }

  #header(key: string, json: string): string {
    return JSON.stringify([this.#version, key, crc32(encodeUtf8(json))]);
  }

  #fileOf(key: string): string {
    return join(this.#folder, sha256Hex(key).slice(0, 24));
  }
}
