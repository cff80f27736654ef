import { existsSync } from "node:fs";
import { readGameinfo } from "@modmend/game";
import { ModmendError } from "../../modmend-error.js";
import { withdrawOverlay } from "../mount.js";
import { findPlace, type InstallOptions, type Place } from "../place.js";
import { openChoices } from "../state/choices.js";
import { withLock } from "../state/lock.js";
import { adoptMovedState } from "../state/moved-game.js";
import { assertGameClosed } from "../survey/guards.js";

/** The result of {@link uninstall}. */
export interface UninstallReport {
  schemaVersion: 1;
  /** Whether there was anything of ours in the game folder. */
  removed: boolean;
  /** The folder that still holds choices and history, to delete if they are no longer wanted. */
  state: string;
}

/**
 * Removes our overlay, our block in `gameinfo.gi` and our `replays` link, and leaves the mods. Choices are kept, and
 * `launch` only starts the game until the next `fix` or `setup`.
 */
export async function uninstall(options: InstallOptions = {}): Promise<UninstallReport> {
  const place = findPlace(options);
  adoptMovedState(place);
  return withLock(place, async () => {
    assertGameClosed(place);
    const removed = existsSync(place.overlayFolder) || readGameinfo(place.install).overlay !== "missing";
    withdrawOverlay(place);
    switchOffLaunch(place);
    return { schemaVersion: 1, removed, state: place.stateRoot };
  });
}

function switchOffLaunch(place: Place): void {
  try {
    const stored = openChoices(place);
    stored.save({ ...stored.value, game: place.install.root, uninstalled: true });
  } catch (error) {
    // A launch mounts nothing while the choices cannot be read either.
    if (!(error instanceof ModmendError)) throw error;
  }
}
