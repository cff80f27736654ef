import type { GameInstall } from "@modmend/game";
import { isGameRunning, readSteamAppState, stampGameFiles } from "@modmend/game";
import { ModmendError } from "@modmend/plan/internal";
import type { Install } from "../../launch/install.js";
import { scanInstall } from "../../launch/install.js";
import { cachedGameinfo } from "../../launch/stats.js";
import type { Inventory } from "./inventory.js";

export function assertGameClosed(install: Install): void {
  if (!isGameRunning(install, install.machine)) return;
  throw new ModmendError("game-running", "Deadlock is running, so nothing was changed. Close it and try again.");
}

export function assertMayChange(install: Install): void {
  assertGameClosed(install);
  assertNotUpdating(install);
}

/** During an update the game's files are a mixture of two builds. */
export function assertNotUpdating(install: GameInstall): void {
  if (!readSteamAppState(install)?.updating) return;
  const message = "Steam is updating Deadlock, so nothing was changed. Try again when it has finished.";
  throw new ModmendError("steam-updating", message);
}

/** Planning takes a while, and a plan must not be written over files other than those that it was made from. */
export function assertUnchanged({ install, gameStamp, scan }: Inventory): void {
  assertMayChange(install);
  const gameinfo = cachedGameinfo(install);
  const isSameGame = stampGameFiles(install, gameinfo.mounts) === gameStamp;
  if (isSameGame && scanInstall(install, { names: false, gameinfo }).stamp === scan.stamp) return;
  throw new ModmendError(
    "changed-meanwhile",
    "The mods or the game changed while the repairs were being planned. Try again.",
  );
}
