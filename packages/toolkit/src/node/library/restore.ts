import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
import type { Download } from "../../download/types.js";
import { ModmendError } from "../../modmend-error.js";
import { withDownload } from "../download/with-download.js";
import type { InstallOptions } from "../place.js";
import { findMod } from "../survey/find-mod.js";
import type { Survey } from "../survey/survey.js";
import { conclude, inLibrary, moveFiles } from "./change.js";
import type { HeldArchive } from "./holdings.js";
import { mountHolding } from "./mounts.js";
import { moveParts, partsOf, recordsAfter, replacedFolder } from "./moves.js";
import { DISABLED_FOLDER, onDisk, partPath } from "./paths.js";
import { holdingOf, shelfOf } from "./shelf.js";
import { Slots } from "./slots.js";
import { placeStaged, type Staged, stageVariant } from "./stage.js";
import { type LibraryArchive, type Move, sameRecord } from "./stored.js";
import type { DownloadInput, LibraryReport } from "./types.js";
import { allIntact, checkArchive } from "./verify.js";

/** Settings of {@link restoreMod}. */
export interface RestoreOptions extends InstallOptions, Pick<DownloadInput, "extractor"> {
  /** An id, a name or a VPK path. */
  mod: string;
  /** The download, when it is no longer where the mod was added from. */
  input?: string | undefined;
}

/** The result of {@link restoreMod}. */
export interface RestoreReport extends LibraryReport<"restored" | "unchanged"> {
  /** Where the files that were replaced are now, relative to `citadel`. We never delete them. */
  kept: string[];
}

/** Puts back a mod's changed or missing files from its download, which must hold exactly what was installed. */
export function restoreMod(options: RestoreOptions): Promise<RestoreReport> {
  return inLibrary(options, async (survey) => {
    const mod = findMod(shelfOf(survey), options.mod);
    const { record, archives } = holdingOf(mod);
    const faulty: HeldArchive[] = [];
    for (const held of archives) {
      if (held.state !== "managed" && !allIntact(await checkArchive(held, options))) faulty.push(held);
    }
    if (faulty.length === 0) return { ...(await conclude(survey, "unchanged", [mod])), kept: [] };

    const source = resolve(options.input ?? record.source);
    if (options.input === undefined && !existsSync(source)) {
      const message = `${record.name} was added from ${source}, which is no longer there. Give the download's new path.`;
      throw new ModmendError("download-missing", message);
    }
    const { extractor, signal, onProgress } = options;
    const { moves, kept, places } = await withDownload(source, { extractor, signal, onProgress }, (download) =>
      replacements(survey, download, faulty),
    );
    const restored = archives.map(({ recorded, file }) => {
      const path = places.get(recorded);
      return path ? { ...recorded, path, adopted: undefined } : { ...recorded, path: file?.path ?? recorded.path };
    });
    const records = recordsAfter(survey, []).map((it) =>
      sameRecord(it, record) ? { ...it, source, archives: restored } : it,
    );
    const moved = await moveFiles(survey, { doing: `Restoring ${record.name}`, moves, mods: records });
    return { ...(await conclude(await mountHolding(moved, [...places.values()]), "restored", [mod])), kept };
  });
}

async function replacements(survey: Survey, download: Download, faulty: readonly HeldArchive[]) {
  const slots = new Slots(survey);
  const result = { moves: [] as Move[], kept: [] as string[], places: new Map<LibraryArchive, string>() };
  for (const { recorded, file } of faulty) {
    const copy = await stageOriginal(survey, download, recorded);
    // Data files that outlived their directory file are in the way too.
    const leftovers = recorded.parts.slice(1).map(({ index }) => {
      const path = partPath(recorded.path, index);
      return { index, path, file: onDisk(survey.place.install, path) };
    });
    const isVacant = !file && !existsSync(onDisk(survey.place.install, recorded.path));
    const old = file ? partsOf(file) : leftovers.filter((part) => isVacant && existsSync(part.file));
    const staysPut = old.length > 0 || (isVacant && recorded.path.includes(`/${DISABLED_FOLDER}/`));
    const path = file?.path ?? (staysPut ? recorded.path : slots.take(recorded.path));
    const keptAs = `${replacedFolder()}/${posix.basename(path)}`;
    result.moves.push(...(old.length > 0 ? [moveParts(old, keptAs)] : []), placeStaged(copy, path));
    result.kept.push(...old.map(({ index }) => partPath(keptAs, index)));
    result.places.set(recorded, path);
  }
  return result;
}

// A label can come from the download's own name, which may have changed, so the other variants are tried too.
async function stageOriginal({ place }: Survey, download: Download, recorded: LibraryArchive): Promise<Staged> {
  const hashes = ({ parts }: Pick<LibraryArchive, "parts">) => parts.map(({ sha256 }) => sha256).join();
  const candidates = download.variants
    .filter(({ parts }) => !parts[0] || parts[0].source.size === recorded.parts[0]?.size)
    .sort((a, b) => Number(b.label === recorded.variant) - Number(a.label === recorded.variant));
  for (const variant of candidates) {
    const copy = await stageVariant(place, variant);
    if (hashes(copy) === hashes(recorded)) return copy;
  }
  const remedy = 'Give the original download, or use "modmend mods add" with --replace for a new version.';
  const message = `${download.name} does not hold "${recorded.variant}" as it was installed. Nothing was changed. ${remedy}`;
  throw new ModmendError("wrong-download", message);
}
