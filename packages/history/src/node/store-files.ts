import { existsSync, readFileSync, renameSync, statSync } from "node:fs";
import { encodeUtf8, FormatError } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { writeAtomically } from "@modmend/binary/node";
import { damaged, newerThanKnown } from "../codec/stored-trees.js";

/** A stored file that could not be used. */
export interface StoreFault {
  /** Its path, before it was set aside. */
  readonly file: string;
  /** `set-aside`: it was damaged, and now has `.corrupt-` and a time after its name. `newer`: it is left as it is. */
  readonly outcome: "set-aside" | "newer";
  /** What is wrong with it. */
  readonly reason: string;
}

/** Stands for a file from a newer modmend, which is neither read nor written. */
export const NEWER = Symbol("newer");

const JSON_VERSION = 1;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Changes whenever the file is written. Empty when there is none. */
export function signatureOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ino}` : "";
}

/** Reads a stored file. One that is absent gives `undefined`, and so does a damaged one, after it is set aside. */
export function readStored<T>(
  file: string,
  parse: (bytes: Uint8Array) => T,
  onFault: (fault: StoreFault) => void,
): T | typeof NEWER | undefined {
  if (signatureOf(file) === "") return undefined;
  try {
    return parse(readFileSync(file));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    if (!(error instanceof FormatError)) throw error;
    const isNewer = error.code.startsWith("unsupported-");
    if (!isNewer) renameSync(file, `${file}.corrupt-${Date.now()}`);
    onFault({ file, outcome: isNewer ? "newer" : "set-aside", reason: error.reason });
    return isNewer ? NEWER : undefined;
  }
}

/** By default a new file is not flushed: a torn one fails its checksum, and is recorded again from the game. */
export function writeStored(file: string, bytes: Uint8Array, flush = existsSync(file)): void {
  writeAtomically(file, bytes, { createFolder: true, flush });
}

/** Rows of strings, each of `width`, in a versioned JSON document. */
export function parseRows(bytes: Uint8Array, width: number, file: string): string[][] {
  let document: { version?: unknown; rows?: unknown } | null;
  try {
    document = JSON.parse(decodeUtf8(bytes));
  } catch (cause) {
    throw damaged(file, "it is not JSON", cause);
  }
  const { version, rows } = document ?? {};
  if (typeof version === "number" && version > JSON_VERSION) throw newerThanKnown(file, version);
  const isRow = (row: unknown) =>
    Array.isArray(row) && row.length === width && row.every((cell) => typeof cell === "string");
  if (version !== JSON_VERSION || !Array.isArray(rows) || !rows.every(isRow))
    throw damaged(file, "its rows are not the expected ones");
  return rows;
}

export function printRows(rows: readonly (readonly string[])[]): Uint8Array {
  return encodeUtf8(`${JSON.stringify({ version: JSON_VERSION, rows })}\n`);
}
