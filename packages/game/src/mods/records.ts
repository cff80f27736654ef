import { decodeText, FormatError } from "@modmend/binary";
import { readSmallFile } from "../disk/read.js";
import { noting } from "./notes.js";
import type { InstalledMod, ScanNote } from "./types.js";

/** What a manager says of one mod. */
export interface ModRecord extends Omit<InstalledMod, "archives" | "missing"> {
  /** The files that it claims, relative to `citadel`. */
  files: string[];
}

export type JsonObject = Readonly<Record<string, unknown>>;

/** A manager's JSON file, or `undefined` when it is absent or, with a note, unreadable. */
export function readRecordFile(file: string | undefined, notes: ScanNote[]): JsonObject | undefined {
  if (file === undefined) return undefined;
  return noting(notes, "unreadable-record", file, () => {
    const bytes = readSmallFile(file);
    const record = bytes && parseObject(decodeText(bytes).text);
    if (record || !bytes) return record;
    throw new FormatError("not-json", {
      file,
      reason: "it is not a JSON object, so the mod folders are read without it",
    });
  });
}

export function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Text that is not blank. Ids are numbers in some records and text in others. */
export function asText(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() || undefined : undefined;
}
