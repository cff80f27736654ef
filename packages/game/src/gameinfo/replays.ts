import {
  cpSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
} from "node:fs";
import { basename, join, parse, relative } from "node:path";
import { retryWhileLocked } from "@modmend/binary/node";
import { findPath, isWithin, listFolder, realPathOf } from "../disk/read.js";
import { writing } from "../disk/write.js";
import { systemCode } from "../game-error.js";
import type { GameInstall } from "../install.js";
import { OVERLAY_FOLDER } from "./search-paths.js";

/**
 * `linked`: replays work. `loop`: `citadel/replays` is itself a link that leads nowhere or back to ours, and was left
 * alone. `unsupported`: the drive has no links. With either of the last two, mods still work.
 */
export type ReplaysLink = "linked" | "loop" | "unsupported";

/**
 * Creates a mount folder below `citadel`, by default the overlay's, with a `replays` link (a junction on Windows).
 * The game downloads replays into its first mount but unpacks them from `citadel/replays`.
 */
export function linkReplays(install: GameInstall, folder = OVERLAY_FOLDER): ReplaysLink {
  const { parent, link, target } = places(install, folder);
  return writing(link, () => {
    mkdirSync(parent, { recursive: true });
    if (!entryAt(target)) mkdirSync(target);
    const realTarget = realPathOf(target);
    if (realTarget === undefined) return "loop";
    if (realPathOf(link) === realTarget) return "linked";
    const realParent = realpathSync(parent);
    if (isWithin(realParent, realTarget)) return "loop";
    clear(link, target);
    try {
      // A junction needs no privilege, and Node makes its target absolute. Elsewhere the link moves with the game.
      symlinkSync(relative(realParent, join(realpathSync(install.citadel), basename(target))), link, "junction");
      return "linked";
    } catch (error) {
      if (["EPERM", "ENOTSUP", "ENOSYS", "EISDIR", "EINVAL"].includes(systemCode(error) ?? "")) return "unsupported";
      throw error;
    }
  });
}

/**
 * Removes the `replays` link without following it. Real replays found in its place move to `citadel/replays`, under
 * a new name where one is taken. Call it before deleting the folder.
 */
export function unlinkReplays(install: GameInstall, folder = OVERLAY_FOLDER): void {
  const { link, target } = places(install, folder);
  writing(link, () => {
    const mayLeadHere = entryAt(link)?.isDirectory() && entryAt(target)?.isSymbolicLink();
    // With citadel/replays leading here or nowhere, the replays have no place to go until it is a folder again.
    if (mayLeadHere && [undefined, realPathOf(link)].includes(realPathOf(target))) unlinkSync(target);
    clear(link, target);
  });
}

function places({ citadel }: GameInstall, folder: string) {
  const parent = findPath(citadel, folder) ?? join(citadel, folder);
  // Listed rather than opened, so that a link which leads nowhere is found too.
  const replaysIn = (path: string) =>
    join(path, listFolder(path).find(({ name }) => name.toLowerCase() === "replays")?.name ?? "replays");
  return { parent, link: replaysIn(parent), target: replaysIn(citadel) };
}

function clear(link: string, target: string): void {
  const entry = entryAt(link);
  if (!entry) return;
  if (entry.isSymbolicLink()) return void retryWhileLocked(() => unlinkSync(link));
  mkdirSync(target, { recursive: true });
  if (!entry.isDirectory()) return void move(link, freeName(target, "replays"));
  for (const { name } of listFolder(link)) move(join(link, name), freeName(target, name));
  rmdirSync(link);
}

function move(from: string, to: string): void {
  try {
    retryWhileLocked(() => renameSync(from, to));
  } catch (error) {
    // Players link citadel/replays to a bigger drive.
    if (systemCode(error) !== "EXDEV") throw error;
    cpSync(from, to, { recursive: true, errorOnExist: true, force: false });
    rmSync(from, { recursive: true });
  }
}

function freeName(folder: string, wanted: string): string {
  const { name, ext } = parse(wanted);
  let path = join(folder, wanted);
  for (let copy = 2; entryAt(path); copy++) path = join(folder, `${name} (${copy})${ext}`);
  return path;
}

function entryAt(path: string) {
  return lstatSync(path, { throwIfNoEntry: false });
}
