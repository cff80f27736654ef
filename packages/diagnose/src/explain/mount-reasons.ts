import type { NotLoadedReason } from "@modmend/game/internal";
import type { InstalledMod, Inventory } from "@modmend/overlay/node/internal";
import { aboutCopy, loadedCopiesOf, turnOff, whyNotLoaded } from "@modmend/overlay/node/internal";
import type { Advice, Reason } from "@modmend/plan/internal";
import { action } from "@modmend/plan/internal";

/** Why the game does not open a mod's archives. Beside one that it does open, the others are variants left off. */
export function mountReasons({ scan, mods }: Inventory, mod: InstalledMod): Reason[] {
  const archives = scan.archives.filter(({ file }) => mod.archives.some((it) => it.file === file));
  const reasons = archives.flatMap((archive): Reason[] => {
    const code = archive.notLoaded;
    if (!code || (mod.enabled && code === "disabled")) return [];
    return [{ code, message: whyNotLoaded(archive), ...remedy(code, mod, archive.path), paths: [] }];
  });
  const copies = loadedCopiesOf(mod, mods).map(
    (copy): Reason => ({
      code: "copy-loaded",
      message: aboutCopy(mod, copy),
      ...turnOff(copy, "that copy"),
      paths: [],
      by: copy.id,
    }),
  );
  if (copies.length > 0) return copies;
  return [...new Map(reasons.map((reason) => [reason.message, reason])).values()];
}

function remedy(code: NotLoadedReason, { id, manager }: InstalledMod, path: string): Advice {
  const enable = (nextStep: string) =>
    manager ? { nextStep: `Turn it on in ${manager}.` } : { nextStep, next: action("enable", id) };
  switch (code) {
    case "not-mounted":
      if (manager)
        return { nextStep: `Launch the game once from ${manager}, or mount your mods.`, next: action("mount") };
      if (path.split("/").length > 2) return enable("The game does not look into subfolders. Turn it on.");
      return { nextStep: "Mount your mods.", next: action("mount") };
    case "below-game":
      return { nextStep: 'In gameinfo.gi, move that folder\'s line above "Game citadel".' };
    case "name":
      return enable("To give it a name that loads, turn it on.");
    case "language":
      return enable("To load it in every language, turn it on.");
    case "parked":
      return { nextStep: `Launch the game with mods from ${manager ?? "its manager"}.` };
    case "disabled":
      return enable("Turn it on.");
  }
}
