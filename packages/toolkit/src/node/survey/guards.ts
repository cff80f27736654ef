import { isGameRunning, readSteamAppState, stampGameFiles } from "@modmend/game";
import { ModmendError } from "../../modmend-error.js";
import { type Place, scanPlace } from "../place.js";
import type { Survey } from "./survey.js";

export function assertGameClosed({ install, machine }: Place): void {
  if (!isGameRunning(install, machine)) return;
  throw new ModmendError("game-running", "Deadlock is running, so nothing was changed. Close it and try again.");
}

export function assertMayChange(place: Place): void {
  assertGameClosed(place);
  if (!readSteamAppState(place.install)?.updating) return;
  throw new ModmendError(
    "steam-updating",
    "Steam is updating Deadlock, so nothing was changed. Try again when it has finished.",
  );
}

/** Planning takes a while, and a plan must not be written over files other than those that it was made from. */
export function assertUnchanged({ place, gameStamp, scan }: Survey): void {
  assertMayChange(place);
  if (stampGameFiles(place.install) === gameStamp && scanPlace(place, { names: false }).stamp === scan.stamp) return;
  throw new ModmendError(
    "changed-meanwhile",
    "The mods or the game changed while the repairs were being planned. Try again.",
  );
}
