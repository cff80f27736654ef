import type { AuthorChoices } from "../../diff/author-plan.js";
import { type DiffReport, diffDownload } from "../../diff/diff.js";
import { type DownloadFileOptions, withDownload } from "../download/with-download.js";
import { findPlace, type InstallOptions } from "../place.js";
import { openAuthorGame } from "./author-game.js";
import { readBase } from "./read-base.js";

/** Settings of {@link diffFile}. */
export interface DiffFileOptions extends InstallOptions, DownloadFileOptions, AuthorChoices {
  /** A VPK, zip, 7z, rar, folder or compiled file. */
  input: string;
  /** What the mod was made from: a build number, or the paths of stock files, folders or VPKs. */
  base?: string | readonly string[] | undefined;
}

/** `diff` for a mod on disk, against an install and its history. */
export async function diffFile(options: DiffFileOptions): Promise<DiffReport> {
  const place = findPlace(options);
  const base = await readBase(options.base);
  return withDownload(options.input, options, async (download) => {
    const { notes, ...evidence } = await openAuthorGame(place);
    const report = await diffDownload(download, { ...options, ...evidence, base });
    return { ...report, notes: [...notes, ...report.notes] };
  });
}
