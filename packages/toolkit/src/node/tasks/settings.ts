import { findPlace, type InstallOptions } from "../place.js";
import { openChoices } from "../state/choices.js";
import { withLock } from "../state/lock.js";
import { adoptMovedState } from "../state/moved-game.js";

/** The player's settings for one install. */
export interface Settings {
  schemaVersion: 1;
  /** Whether a launch fixes mods without asking. It is on unless turned off. */
  autoFix: boolean;
}

/** Reads the settings, after changing those given. */
export async function settings(options: InstallOptions & { autoFix?: boolean | undefined } = {}): Promise<Settings> {
  const place = findPlace(options);
  adoptMovedState(place);
  const { autoFix } = options;
  if (autoFix === undefined) return { schemaVersion: 1, autoFix: openChoices(place).value.autoFix };
  return withLock(place, async () => {
    const stored = openChoices(place);
    stored.save({ ...stored.value, game: place.install.root, autoFix });
    return { schemaVersion: 1, autoFix };
  });
}
