import { existsSync } from "node:fs";
import { join } from "node:path";
import { launchOptionsWithout, readGameinfo } from "@modmend/game";
import { clearTrialFolders, steamAccountOf, wrapperIn } from "@modmend/game/internal";
import { finishInterrupted } from "@modmend/library/internal";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import { LAUNCHER_FOLDER } from "@modmend/overlay/launch/internal";
import {
  adoptMovedState,
  assertGameClosed,
  openChoices,
  withBisect,
  withdrawOverlay,
  withLock,
} from "@modmend/overlay/node/internal";
import type { Note, UninstallReport } from "@modmend/plan";
import { describeError, ModmendError } from "@modmend/plan/internal";
import { findInstall } from "../../launch/find-install.js";
import { removeShortcuts } from "../setup/shortcuts.js";

const LEFT = {
  "library-interrupted": "The mod library was left as it is.",
  "shortcut-kept": "A shortcut was left, and now only starts the game.",
};

/**
 * Removes our overlay, our block in `gameinfo.gi`, our `replays` link and our shortcuts, and leaves the mods.
 * Choices are kept, and `launch` only starts the game until the next `fix` or `setup`.
 */
export async function uninstall(options: InstallOptions = {}): Promise<UninstallReport> {
  const install = findInstall(options);
  const moved = adoptMovedState(install);
  return withLock(install, async () => {
    assertGameClosed(install);
    const removed = existsSync(install.overlayFolder) || readGameinfo(install).overlay !== "missing";
    withdrawOverlay(install);
    clearTrialFolders(install);
    switchOffLaunch(install);
    // No later launch will finish a move of the player's mods.
    const notes = await orNote("library-interrupted", async () => finishInterrupted(install));
    // Shortcuts run the copied launcher, so those of another state folder are not ours to remove.
    if (existsSync(join(install.stateRoot, LAUNCHER_FOLDER))) {
      notes.push(...(await orNote("shortcut-kept", async () => (await removeShortcuts(options)).notes)));
      notes.push(launcherNote(install));
    }
    return { schemaVersion: 1, removed, state: install.stateRoot, notes: [...moved, ...notes] };
  });
}

function launcherNote(install: Install): Note {
  const present = steamAccountOf(install, install.machine)?.launchOptions?.trim() ?? "";
  const own = launchOptionsWithout(present);
  const warning = wrapperIn(present)?.guarded
    ? `You can take modmend out of Steam's launch options, and delete ${install.stateRoot}.`
    : `Take modmend out of Steam's launch options before you delete ${install.stateRoot}, or Play will start nothing.`;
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

function switchOffLaunch(install: Install): void {
  try {
    const stored = openChoices(install);
    const choices = Object.keys(stored.value.profiles).reduce(
      (all, it) => withBisect(all, it, undefined),
      stored.value,
    );
    stored.save({ ...choices, game: install.root, uninstalled: true });
  } catch (error) {
    // A launch mounts nothing while the choices cannot be read either.
    if (!(error instanceof ModmendError)) throw error;
  }
}
