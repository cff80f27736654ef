import { describeMod } from "@modmend/archive/internal";
import { openModFiles } from "@modmend/game";
import { openGame } from "@modmend/game/internal";
import { gameViewOf } from "@modmend/rule/internal";
import type { Install } from "../../launch/install.js";
import type { Choices } from "../state/choices.js";
import { unlessDamaged } from "../unless-damaged.js";
import type { InstalledMod } from "./installed-mod.js";
import { isSlotName } from "./recognise.js";

type KnownMods = Choices["mods"];

/**
 * Gives each mod that is called only `pak07_dir.vpk` a description to go by. It is stored, so that it is worked out once
 * and a patch never changes it.
 */
export async function withDescriptions(
  install: Install,
  known: KnownMods,
  mods: readonly Pick<InstalledMod, "id" | "archives" | "error">[],
): Promise<KnownMods> {
  const unnamed = mods.filter(({ id, error }) => error === undefined && isSlotName(shownName(known[id]) ?? ""));
  const game = unnamed.length > 0 ? await unlessDamaged(openGame(install)) : undefined;
  if (!game) return known;
  const view = gameViewOf(game.files);
  const described = { ...known };
  const taken = new Set(mods.map(({ id }) => shownName(known[id])));
  for (const { id, archives } of unnamed) {
    const opened = await Promise.all(archives.map((archive) => unlessDamaged(openModFiles(archive))));
    const paths = opened.flatMap((files) => files?.paths() ?? []);
    const stem = (await describeMod(view, paths)) ?? "Unnamed mod";
    let description = stem;
    for (let copy = 2; taken.has(description); copy++) description = `${stem} #${copy}`;
    taken.add(description);
    const entry = described[id];
    if (entry) described[id] = { ...entry, description };
  }
  return described;
}

/** What a mod is called wherever it is shown. */
export function shownName(mod: KnownMods[string] | undefined): string | undefined {
  return mod && isSlotName(mod.name) ? (mod.description ?? mod.name) : mod?.name;
}
