import type { DownloadFileOptions } from "@modmend/download/node";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { ChangesReport, DiffReport } from "@modmend/plan";
import { offeringOnline } from "@modmend/plan/internal";
import { changesIn } from "../changes/changes.js";
import type { AuthorChoices } from "../diff/author-plan.js";
import { diffDownload } from "../diff/diff.js";
import { onlineStep, openAuthorGame } from "./author-game.js";
import { readBase } from "./read-base.js";
import { withInput } from "./source-folder.js";

/** Settings of `diffFile`. */
export interface DiffFileOptions extends InstallOptions, DownloadFileOptions, AuthorChoices {
  /** A VPK, zip, 7z, rar, folder or compiled file. */
  input: string;
  /** What the mod was made from: a build number, or the paths of stock files, folders or VPKs. */
  base?: string | readonly string[] | undefined;
}

/** `diff` for a mod on disk, against an install and its history. */
export async function diffOnDisk(install: Install, options: DiffFileOptions): Promise<DiffReport> {
  const base = await readBase(options.base);
  return withInput(options, async (download) => {
    const { rules, notes, ...evidence } = await openAuthorGame(install);
    const report = await diffDownload(rules, download, { ...options, ...evidence, base });
    const next = onlineStep(install);
    const [resources, review] = [offeringOnline(report.resources, next), offeringOnline(report.review, next)];
    return { ...report, resources, review, notes: [...notes(), ...report.notes] };
  });
}

/** Settings of `changes`. */
export interface ChangesOptions extends Omit<DiffFileOptions, "choose" | "yes"> {
  /** The build to compare today's game with. */
  since: string;
}

/** `changes` for a mod on disk, against an install and its history. */
export async function changesOnDisk(install: Install, options: ChangesOptions): Promise<ChangesReport> {
  const base = await readBase(options.base);
  return withInput(options, async (download) => {
    const { rules, notes, ...evidence } = await openAuthorGame(install);
    const report = await changesIn(rules, download, { ...options, ...evidence, base });
    return { ...report, notes: [...notes(), ...report.notes] };
  });
}
