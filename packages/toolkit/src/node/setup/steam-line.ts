import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { steamAccountOf, wrapperIn } from "@modmend/game/internal";
import { LAUNCHER_FOLDER } from "@modmend/overlay/launch/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import type { Note } from "@modmend/plan";
import { action } from "@modmend/plan/internal";
import { GRIMOIRE_LINE, usesGrimoire } from "./setup.js";
import { listShortcuts } from "./shortcuts.js";

/** Whether Play still runs modmend, by the launch options that Steam last saved. */
export async function steamLineNotes({ install, choices }: Inventory): Promise<Note[]> {
  const account = steamAccountOf(install, install.machine);
  if (account?.launchOptions === undefined || choices.uninstalled) return [];
  const note = (code: string, fault: string) => {
    const message = `${fault} ${usesGrimoire(install) ? `${GRIMOIRE_LINE} ` : ""}Get today's line from the setup.`;
    return [{ code, message, next: action("setup") }];
  };
  const wrapper = wrapperIn(account.launchOptions);
  if (!wrapper) {
    // A sandboxed Steam may not reach us, and its users are told to clear the line.
    if (account.steam.kind === "flatpak" || account.steam.kind === "snap") return [];
    // Shortcuts need the launcher too, and no line.
    const hasLauncher = existsSync(join(install.stateRoot, LAUNCHER_FOLDER));
    const wantsLine = choices.steamLine || (hasLauncher && (await listShortcuts(install)).shortcuts.length === 0);
    const fault = "Steam's launch options, as it last saved them, do not run modmend, so Play repairs nothing.";
    return wantsLine ? note("launch-line-gone", fault) : [];
  }
  const lost = wrapper.files.find((file) => isAbsolute(file) && !existsSync(file));
  if (lost !== undefined) {
    const result = wrapper.guarded ? "starts the game without repairs" : "starts nothing";
    return note("launch-line-broken", `Steam's launch options run ${lost}, which is gone, so Play ${result}.`);
  }
  const fault =
    "Steam's launch options have an older line of modmend's. It works, but Play would start nothing if modmend were deleted.";
  return wrapper.guarded ? [] : note("launch-line-old", fault);
}
