import type { NotLoadedReason } from "@modmend/game";
import type { InstalledMod } from "../survey/installed-mod.js";
import type { Survey } from "../survey/survey.js";
import { whyNotLoaded } from "../survey/wording.js";
import type { Reason } from "./types.js";

/** Why the game does not open a mod's archives. Beside one that it does open, the others are variants left off. */
export function mountReasons({ scan }: Survey, mod: InstalledMod): Reason[] {
  const archives = scan.archives.filter(({ file }) => mod.archives.some((it) => it.file === file));
  const reasons = archives.flatMap((archive): Reason[] => {
    const code = archive.notLoaded;
    if (!code || (mod.enabled && code === "disabled")) return [];
    return [{ code, message: whyNotLoaded(archive), nextStep: remedy(code, mod, archive.path), paths: [] }];
  });
  return [...new Map(reasons.map((reason) => [reason.message, reason])).values()];
}

function remedy(code: NotLoadedReason, { id, manager }: InstalledMod, path: string): string {
  const enable = manager ? `Turn it on in ${manager}.` : `Run "modmend mods enable ${id}".`;
  switch (code) {
    case "not-mounted":
      if (manager) return `Launch the game once from ${manager}, or run "modmend mods mount".`;
      return path.split("/").length > 2
        ? `The game does not look into subfolders. ${enable}`
        : 'Run "modmend mods mount".';
    case "below-game":
      return 'In gameinfo.gi, move that folder\'s line above "Game citadel".';
    case "name":
      return manager ? enable : `Run "modmend mods enable ${id}", which gives it a name that loads.`;
    case "parked":
      return `Launch the game with mods from ${manager ?? "its manager"}.`;
    case "disabled":
      return enable;
  }
}
