import { copyFileSync, existsSync, linkSync, mkdirSync, realpathSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { retryWhileLocked } from "@modmend/binary/node";
import { listFolder } from "../disk/read.js";
import { writing } from "../disk/write.js";
import { unlinkReplays } from "../gameinfo/replays.js";
import { TRIAL_FOLDER } from "../gameinfo/trial-mount.js";
import type { GameInstall } from "../install.js";
import { looseModFiles } from "./loose-mod.js";
import type { ModArchive } from "./types.js";

/** An archive's files, each with its path from the folder that is mounted. */
export function filesOf({ file, chunks, loose }: ModArchive): { path: string; file: string }[] {
  return loose ? looseModFiles(file) : [file, ...chunks].map((part) => ({ path: basename(part), file: part }));
}

/** Makes the folders `name/1`, `name/2`… in the trial folder, with links to each group's files. All appear at once. */
export function linkTrialFolders(install: GameInstall, name: string, groups: readonly (readonly ModArchive[])[]): void {
  const target = join(install.citadel, TRIAL_FOLDER, name);
  if (groups.length === 0 || existsSync(target)) return;
  const staged = `${target}-staged`;
  writing(target, () => {
    rmSync(staged, { recursive: true, force: true });
    for (const [index, archives] of groups.entries()) {
      for (const { path, file } of archives.flatMap(filesOf)) {
        const place = join(staged, String(index + 1), path);
        mkdirSync(dirname(place), { recursive: true });
        link(realpathSync(file), place);
      }
    }
    retryWhileLocked(() => renameSync(staged, target));
  });
}

// A hard link cannot cross drives, a symbolic one needs a privilege on Windows, and exFAT has neither.
function link(file: string, place: string): void {
  for (const attempt of [linkSync, symlinkSync]) {
    try {
      return void attempt(file, place);
    } catch {
      // The copy reports what is wrong.
    }
  }
  copyFileSync(file, place);
}

/** Deletes the links of every trial but one. Call it once they are unmounted. */
export function clearTrialFolders(install: GameInstall, kept?: string): void {
  const root = join(install.citadel, TRIAL_FOLDER);
  writing(root, () => {
    for (const { name } of listFolder(root).filter(({ name }) => name !== kept)) {
      unlinkReplays(install, `${TRIAL_FOLDER}/${name}/1`);
      // A folder that is half deleted must not be taken for a whole one.
      const doomed = join(root, name.endsWith("-old") ? name : `${name}-old`);
      if (basename(doomed) !== name) {
        rmSync(doomed, { recursive: true, force: true });
        retryWhileLocked(() => renameSync(join(root, name), doomed));
      }
      rmSync(doomed, { recursive: true, force: true });
    }
    if (listFolder(root).length === 0) rmSync(root, { recursive: true, force: true });
  });
}
