import type { Settings } from "@modmend/plan";
import type { Install } from "../../launch/install.js";
import { openChoices } from "../state/choices.js";
import { withLock } from "../state/lock.js";
import { adoptMovedState } from "../state/moved-game.js";

/** Reads the settings, after changing those given. */
export async function changeSettings(install: Install, { autoFix }: Partial<Settings>): Promise<Settings> {
  adoptMovedState(install);
  if (autoFix === undefined) return { schemaVersion: 1, autoFix: openChoices(install).value.autoFix };
  return withLock(install, async () => {
    const stored = openChoices(install);
    stored.save({ ...stored.value, game: install.root, autoFix });
    return { schemaVersion: 1, autoFix };
  });
}
