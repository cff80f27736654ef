import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
import type { Download } from "@modmend/download";
import { withDownload } from "@modmend/download/node";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { ArchiveRecord, Inventory, LibraryArchive, Move } from "@modmend/overlay/node/internal";
import {
  DISABLED_FOLDER,
  findMod,
  matchMods,
  onDisk,
  partPath,
  REPLACED_FOLDER,
  sameRecord,
} from "@modmend/overlay/node/internal";
import type { RestoreReport } from "@modmend/plan";
import { action, ModmendError } from "@modmend/plan/internal";
import { moveFiles, syncAndReport, withLockedInventory } from "./change.js";
import type { DownloadInput } from "./inspect.js";
import { libraryModOf, listedMods } from "./listing.js";
import { mountFoldersOf } from "./mounts.js";
import { datedFolder, moveParts, partsOf, recordsAfter } from "./moves.js";
import { type AsideMod, modsSetAside, putBack } from "./set-aside.js";
import { Slots } from "./slots.js";
import { placeStaged, type Staged, stageVariant } from "./stage.js";
import { allIntact, checkArchive } from "./verify.js";

/** Settings of `restoreMod`. */
export interface RestoreOptions extends InstallOptions, Pick<DownloadInput, "extractor"> {
  /** An id, a name or a VPK path. */
  mod: string;
  /** The download, when it is no longer where the mod was added from. */
  input?: string | undefined;
}

/**
 * Puts back a mod's changed or missing files from its download, which must hold exactly what was installed. A mod
 * that was set aside is moved back.
 */
export function restoreFiles(install: Install, options: RestoreOptions): Promise<RestoreReport> {
  return withLockedInventory(install, async (inventory) => {
    const listed = listedMods(inventory);
    const isMeant = ({ id, name, folder }: AsideMod) =>
      [id, name, folder].some((it) => it.toLowerCase() === options.mod.toLowerCase());
    const aside = matchMods(listed, options.mod).length === 0 && (await modsSetAside(inventory)).find(isMeant);
    if (aside) return putBack(inventory, aside);
    const mod = findMod(listed, options.mod);
    const { record, archives } = libraryModOf(mod);
    const faulty: LibraryArchive[] = [];
    for (const held of archives) {
      if (held.state !== "managed" && !allIntact(await checkArchive(held, options))) faulty.push(held);
    }
    if (faulty.length === 0) return { ...(await syncAndReport(inventory, "unchanged", [mod])), kept: [] };

    const source = resolve(options.input ?? record.source);
    if (options.input === undefined && !existsSync(source)) {
      const message = `${record.name} was added from ${source}, which is no longer there. Give the download's new path.`;
      throw new ModmendError("download-missing", message);
    }
    const { extractor, signal, onProgress } = options;
    const { moves, kept, places } = await withDownload(source, { extractor, signal, onProgress }, (download) =>
      replacements(inventory, download, faulty),
    );
    const restored = archives.map(({ recorded, file }) => {
      const path = places.get(recorded);
      return path ? { ...recorded, path, adopted: undefined } : { ...recorded, path: file?.path ?? recorded.path };
    });
    const records = recordsAfter(inventory, []).map((it) =>
      sameRecord(it, record) ? { ...it, source, archives: restored } : it,
    );
    const moved = await moveFiles(inventory, { doing: `Restoring ${record.name}`, moves, mods: records });
    return { ...(await syncAndReport(await mountFoldersOf(moved, [...places.values()]), "restored", [mod])), kept };
  });
}

async function replacements(inventory: Inventory, download: Download, faulty: readonly LibraryArchive[]) {
  const slots = new Slots(inventory);
  const result = { moves: [] as Move[], kept: [] as string[], places: new Map<ArchiveRecord, string>() };
  for (const { recorded, file } of faulty) {
    const copy = await stageOriginal(inventory, download, recorded);
    // Data files that outlived their directory file are in the way too.
    const leftovers = recorded.parts.slice(1).map(({ index }) => {
      const path = partPath(recorded.path, index);
      return { index, path, file: onDisk(inventory.install, path) };
    });
    const isVacant = !file && !existsSync(onDisk(inventory.install, recorded.path));
    const old = file ? partsOf(file) : leftovers.filter((part) => isVacant && existsSync(part.file));
    const staysPut = old.length > 0 || (isVacant && recorded.path.includes(`/${DISABLED_FOLDER}/`));
    const path = file?.path ?? (staysPut ? recorded.path : slots.take(recorded.path));
    const keptAs = `${datedFolder(REPLACED_FOLDER)}/${posix.basename(path)}`;
    result.moves.push(...(old.length > 0 ? [moveParts(old, keptAs)] : []), placeStaged(copy, path));
    result.kept.push(...old.map(({ index }) => partPath(keptAs, index)));
    result.places.set(recorded, path);
  }
  return result;
}

// A label can come from the download's own name, which may have changed, so the other variants are tried too.
async function stageOriginal({ install }: Inventory, download: Download, recorded: ArchiveRecord): Promise<Staged> {
  const hashes = ({ parts }: Pick<ArchiveRecord, "parts">) => parts.map(({ sha256 }) => sha256).join();
  const candidates = download.variants
    .filter(({ parts }) => !parts[0] || parts[0].source.size === recorded.parts[0]?.size)
    .sort((a, b) => Number(b.label === recorded.variant) - Number(a.label === recorded.variant));
  for (const variant of candidates) {
    const copy = await stageVariant(install, variant);
    if (hashes(copy) === hashes(recorded)) return copy;
  }
  const remedy = "Give the original download, or add this one as a new version.";
  const message = `${download.name} does not hold "${recorded.variant}" as it was installed. Nothing was changed. ${remedy}`;
  throw new ModmendError("wrong-download", message, { next: action("replace") });
}
