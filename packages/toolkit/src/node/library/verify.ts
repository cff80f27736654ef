import { fileSource } from "@modmend/binary/node";
import type { Note } from "@modmend/plan";
import { step, type TaskOptions } from "../../progress.js";
import type { InstallOptions } from "../place.js";
import { surveying } from "../session.js";
import type { HeldArchive } from "./holdings.js";
import { type ArchivePart, partsOf } from "./moves.js";
import { partPath } from "./paths.js";
import { findOnShelf, holdingOf, shelfOf } from "./shelf.js";
import { hashSource } from "./stage.js";
import type { LibraryArchive } from "./stored.js";
import type { FileCheck } from "./types.js";

/** Settings of {@link verifyMods}. */
export interface VerifyOptions extends InstallOptions {
  /** Ids, names or VPK paths. Default: every mod of the active profile that was added through us. */
  mods?: readonly string[] | undefined;
}

/** The result of {@link verifyMods}. */
export interface VerifyReport {
  schemaVersion: 1;
  /** Whether every file is as it was installed. */
  intact: boolean;
  mods: { id: string; name: string; intact: boolean; files: FileCheck[] }[];
  notes: Note[];
}

/** Compares the library's files with the sizes and SHA-256s recorded when they were added. It changes nothing. */
export async function verifyMods(options: VerifyOptions = {}): Promise<VerifyReport> {
  const survey = await surveying(options);
  const wanted = options.mods?.length ? findOnShelf(survey, options.mods) : shelfOf(survey).filter((it) => it.holding);
  const mods: VerifyReport["mods"] = [];
  for (const [done, mod] of wanted.entries()) {
    await step(options, { stage: "verifying", message: `Verifying ${mod.name}`, done, total: wanted.length });
    const files: FileCheck[] = [];
    for (const held of holdingOf(mod).archives) files.push(...(await checkArchive(held, options)));
    const shown = files.map(({ path, state }) => ({ path, state }));
    mods.push({ id: mod.id, name: mod.name, intact: allIntact(files), files: shown });
  }
  return { schemaVersion: 1, intact: mods.every(({ intact }) => intact), mods, notes: [...survey.notes] };
}

export const allIntact = (checks: readonly FileCheck[]): boolean => checks.every(({ state }) => state === "intact");

/** Checks each recorded file of an archive. `part` is the file on disk, where there is one. */
export async function checkArchive(
  { recorded, state, file }: HeldArchive,
  options: TaskOptions,
): Promise<(FileCheck & { part: ArchivePart | undefined })[]> {
  const present = file ? partsOf(file) : [];
  const checks = [];
  for (const expected of recorded.parts) {
    const part = present.find(({ index }) => index === expected.index);
    const path = part?.path ?? partPath(file?.path ?? recorded.path, expected.index);
    checks.push({ path, part, state: state === "managed" ? state : await compare(part, expected, options) });
  }
  return checks;
}

async function compare(
  part: ArchivePart | undefined,
  { size, sha256 }: LibraryArchive["parts"][number],
  options: TaskOptions,
): Promise<FileCheck["state"]> {
  if (!part) return "missing";
  try {
    const source = fileSource(part.file);
    return source.size === size && (await hashSource(source, options)) === sha256 ? "intact" : "changed";
  } catch (error) {
    if (error instanceof Error && "syscall" in error) return "unreadable";
    throw error;
  }
}
