import { FormatError } from "@modmend/binary";
import { GameError } from "../game-error.js";
import type { ScanNote } from "./types.js";

/** Runs a read, and leaves a note in place of its failure so that the other mods are still found. */
export function noting<T>(notes: ScanNote[], code: ScanNote["code"], path: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof GameError || error instanceof FormatError)) throw error;
    if (!notes.some((note) => note.path === path)) notes.push({ code, path, message: error.message });
    return undefined;
  }
}
