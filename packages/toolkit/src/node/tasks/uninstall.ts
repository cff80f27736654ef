import { existsSync } from "node:fs";
import { join } from "node:path";
import { launchOptionsWithout, readGameinfo } from "@modmend/game";
import type { Note } from "@modmend/plan";
import { describeError } from "../../describe-error.js";
import { ModmendError } from "../../modmend-error.js";
import { finishInterrupted } from "../library/journal.js";
import { withdrawOverlay } from "../mount.js";
import { findPlace, type InstallOptions, type Place } from "../place.js";
import { steamAccountOf } from "../setup/setup.js";
import { removeShortcuts } from "../setup/shortcuts.js";
import { openChoices } from "../state/choices.js";
import { LAUNCHER_FOLDER } from "../state/file-names.js";
import { withLock } from "../state/lock.js";
import { adoptMovedState } from "../state/moved-game.js";
import { assertGameClosed } from "../survey/guards.js";

/** The result of {@link uninstall}. */
export interface UninstallReport {
  schemaVersion: 1;
  /** Whether there was anything of ours in the game folder. */
  removed: boolean;
  /** The folder that still holds choices, history and the launcher. Steam's launch options may name the last. */
  state: string;
  /** What could not be removed, and what became of an interrupted library operation. */
  notes: Note[];
}

const LEFT = {
  "library-interrupted": "The mod library was left as it is.",
  "shortcut-kept": "A shortcut was left, and now only starts the game.",
};

/**
 * Removes our overlay, our block in `gameinfo.gi`, our `replays` link and our shortcuts, and leaves the mods.
 * Choices are kept, and `launch` only starts the game until the next `fix` or `setup`.
 */
export async function uninstall(options: InstallOptions = {}): Promise<UninstallReport> {
  const place = findPlace(options);
  const moved = adoptMovedState(place);
  return withLock(place, async () => {
    assertGameClosed(place);
    const removed = existsSync(place.overlayFolder) || readGameinfo(place.install).overlay !== "missing";
    withdrawOverlay(place);
    switchOffLaunch(place);
    // No later launch will finish a move of the player's mods.
    const notes = await orNote("library-interrupted", async () => finishInterrupted(place));
    // Shortcuts run the copied launcher, so those of another state folder are not ours to remove.
    if (existsSync(join(place.stateRoot, LAUNCHER_FOLDER))) {
      notes.push(...(await orNote("shortcut-kept", async () => (await removeShortcuts(options)).notes)));
      notes.push(launcherNote(place));
    }
    return { schemaVersion: 1, removed, state: place.stateRoot, notes: moved ? [moved, ...notes] : notes };
  });
}

function launcherNote(place: Place): Note {
  const present = steamAccountOf(place)?.launchOptions?.trim() ?? "";
  const own = launchOptionsWithout(present);
  const warning = `Take modmend out of Steam's launch options before you delete ${place.stateRoot}, or Play will start nothing.`;
  const rest = own && own !== present ? ` Without it they are: ${own}` : "";
  return { code: "launcher-kept", message: warning + rest };
}

async function orNote(code: keyof typeof LEFT, attempt: () => Promise<Note[]>): Promise<Note[]> {
  try {
    return await attempt();
  } catch (error) {
    return [{ code, message: `${LEFT[code]} ${describeError(error).message}` }];
  }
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
