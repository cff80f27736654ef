import { cpSync, existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { findPath } from "@modmend/game/internal";
import type { Note } from "@modmend/plan";
import { CHOICES_FILE } from "../../launch/file-names.js";
import type { Install } from "../../launch/install.js";
import { openChoices } from "./choices.js";

/**
 * Gives an install that has no state yet the state of one that is no longer where it was. The state is copied, since
 * the old place may only be a drive that is unplugged.
 */
export function adoptMovedState({ stateFolder, root }: Install): Note[] {
  if (existsSync(stateFolder)) return [];
  const [latest] = vacatedInstalls({ stateFolder });
  if (!latest) return [];
  const staged = `${stateFolder}.${process.pid}`;
  const isWorthKeeping = (path: string) => !/^(cache$|install[.-])/.test(basename(path));
  try {
    cpSync(latest.folder, staged, { recursive: true, filter: isWorthKeeping });
    if (!existsSync(stateFolder)) renameSync(staged, stateFolder);
  } finally {
    rmSync(staged, { recursive: true, force: true });
  }
  const message = `The game has moved from ${latest.game} to ${root}. Your choices and history came along.`;
  return [{ code: "game-moved", message }];
}

/** The installs that have state and are no longer where they were, the latest first. */
export function vacatedInstalls({ stateFolder }: Pick<Install, "stateFolder">): { folder: string; game: string }[] {
  const installs = dirname(stateFolder);
  return (existsSync(installs) ? readdirSync(installs) : [])
    .filter((name) => !name.includes("."))
    .flatMap((name) => vacatedInstall(join(installs, name)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

function vacatedInstall(folder: string): { folder: string; game: string; savedAt: number } | undefined {
  try {
    const { game } = openChoices({ stateFolder: folder }).value;
    if (!game || findPath(game, "game/citadel/gameinfo.gi")) return undefined;
    return { folder, game, savedAt: statSync(join(folder, CHOICES_FILE)).mtimeMs };
  } catch {
    // Another install's unreadable state, or its unreadable drive, is not this one's concern.
    return undefined;
  }
}
