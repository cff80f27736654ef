import { fileSource } from "@modmend/binary/node";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { ArchiveRecord, LibraryArchive } from "@modmend/overlay/node/internal";
import { partPath, readInventory } from "@modmend/overlay/node/internal";
import type { VerifyReport } from "@modmend/plan";
import type { FileCheck, TaskOptions } from "@modmend/plan/internal";
import { step } from "@modmend/plan/internal";
import { findListed, libraryModOf, listedMods } from "./listing.js";
import { type ArchivePart, partsOf } from "./moves.js";
import { hashSource } from "./stage.js";

/** Settings of `verifyMods`. */
export interface VerifyOptions extends InstallOptions {
  /** Ids, names or VPK paths. Default: every mod of the active profile that was added through us. */
  mods?: readonly string[] | undefined;
}

/** Compares the library's files with the sizes and SHA-256s recorded when they were added. It changes nothing. */
export async function verifyFiles(install: Install, options: VerifyOptions): Promise<VerifyReport> {
  const inventory = await readInventory(install);
  const wanted = options.mods?.length
    ? findListed(inventory, options.mods)
    : listedMods(inventory).filter((it) => it.libraryMod);
  const mods: VerifyReport["mods"] = [];
  for (const [done, mod] of wanted.entries()) {
    await step(options, { stage: "verifying", message: `Verifying ${mod.name}`, done, total: wanted.length });
    const files: FileCheck[] = [];
    for (const held of libraryModOf(mod).archives) files.push(...(await checkArchive(held, options)));
    const shown = files.map(({ path, state }) => ({ path, state }));
    mods.push({ id: mod.id, name: mod.name, intact: allIntact(files), files: shown });
  }
  return { schemaVersion: 1, intact: mods.every(({ intact }) => intact), mods, notes: [...inventory.notes] };
}

export const allIntact = (checks: readonly FileCheck[]): boolean => checks.every(({ state }) => state === "intact");

/** Checks each recorded file of an archive. `part` is the file on disk, where there is one. */
export async function checkArchive(
  { recorded, state, file }: LibraryArchive,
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
  { size, sha256 }: ArchiveRecord["parts"][number],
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
