import type { Settings } from "@modmend/plan";
import type { Install } from "../../launch/install.js";
import { openChoices } from "../state/choices.js";
import { withLock } from "../state/lock.js";
import { adoptMovedState } from "../state/moved-game.js";

/** The settings to change. */
export interface SettingsChange {
  /** Whether a launch fixes mods without asking. */
  autoFix?: boolean | undefined;
  /** Whether old game files are looked up on GitHub. */
  onlineHistory?: boolean | undefined;
}

/** Reads the settings, after changing those given. */
export async function changeSettings(install: Install, change: SettingsChange): Promise<Settings> {
  adoptMovedState(install);
  if (change.autoFix !== undefined || change.onlineHistory !== undefined) {
    await withLock(install, async () => {
      const stored = openChoices(install);
      const { autoFix = stored.value.autoFix, onlineHistory = stored.value.onlineHistory } = change;
      stored.save({ ...stored.value, game: install.root, autoFix, onlineHistory });
    });
  }
  const { autoFix, onlineHistory = false } = openChoices(install).value;
  return { schemaVersion: 1, autoFix, onlineHistory };
}
