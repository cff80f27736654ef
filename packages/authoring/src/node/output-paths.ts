import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { GameInstall } from "@modmend/game";
import { isWithin } from "@modmend/game/internal";
import { ModmendError } from "@modmend/plan/internal";

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;
const MAX_NAME_LENGTH = 240;

/** Where a path leads once links are followed, although its last parts may not exist yet. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (lstatSync(absolute, { throwIfNoEntry: false })) return realpathSync.native(absolute);
  return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
}

/** The real folders of the game's own files. Each can be a link to another drive. */
export function contentFolders({ game, citadel }: GameInstall): string[] {
  return [citadel, join(game, "core")].map(realPath);
}

/** Refuses an output that would land in any of some real folders. */
export function assertOutside(path: string, folders: readonly string[]): void {
  const real = realPath(path);
  if (!folders.some((folder) => isWithin(folder, real))) return;
  const where = real === resolve(path) ? "is" : `leads to ${real},`;
  throw new ModmendError("inside-game", `${path} ${where} inside the game. Choose a place outside it.`);
}

/** Refuses an output that is the input, or lies in it. */
export function assertNotInput(path: string, input: string): void {
  if (!isWithin(realPath(input), realPath(path))) return;
  throw new ModmendError(
    "overwrites-input",
    `${path} would change the input, which is only read. Choose another place.`,
  );
}

/** Why a path from an archive cannot be a file below a folder, on this system or on Windows. */
export function pathFault(path: string): string | undefined {
  for (const part of path.split("/")) {
    if (/^\.{0,2} *$/.test(part)) return "it could lead out of the folder";
    if (/[<>:"\\|?*\p{Cc}\p{Cs}]/u.test(part)) return "it has a character that a file name cannot have";
    if (/[. ]$/.test(part) || RESERVED_ON_WINDOWS.test(part)) return "Windows cannot have a file of that name";
    if (Buffer.byteLength(part) > MAX_NAME_LENGTH) return "its name is too long";
  }
  return undefined;
}
