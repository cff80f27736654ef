import type { ModKind } from "@modmend/archive/internal";
import { subjectsOfMod } from "@modmend/archive/internal";
import type { FileSet } from "@modmend/binary";
import { layeredFiles } from "@modmend/binary";
import { ifReadable } from "@modmend/binary/internal";
import type { InstalledMod, Inventory } from "@modmend/overlay/node/internal";
import { step } from "@modmend/plan/internal";
import { readResource } from "@modmend/resource";
import { readTexture } from "@modmend/resource/texture";
import type { GameView } from "@modmend/rule/internal";
import { displayName, gamePathOf, gameViewOf, HEROES } from "@modmend/rule/internal";
import { filesOfGame, filesOfMod } from "./mod-files.js";
import { pictureOf } from "./picture.js";

/** What a mod is, at a glance. */
export interface ModLook {
  id: string;
  /** The main one first. */
  kinds: ModKind[];
  /** The heroes whose files it replaces, by the game's names for them. */
  heroes: string[];
  /** A small `data:` picture: one of its own, or its hero's icon. */
  picture?: string | undefined;
}

const SIDE = 96;
/** A smaller texture is a flat colour or a mask. */
const SMALLEST_SIDE = 32;
const MOST_TRIED = 4;

export async function looksOf(inventory: Inventory): Promise<ModLook[]> {
  const { install, mods, gameStamp } = inventory;
  let game: ReturnType<typeof openLooks> | undefined;
  const looks: ModLook[] = [];
  for (const [done, mod] of mods.entries()) {
    const [key, reads] = [`look of ${mod.content}`, { "game:": gameStamp }];
    let look = install.cache.get<Omit<ModLook, "id">>(key, reads);
    if (!look) {
      await step(install.options, { stage: "reading", message: `Reading ${mod.name}`, done, total: mods.length });
      game ??= openLooks(inventory);
      look = await lookOf(mod, await game);
      if (mod.error === undefined) install.cache.set(key, reads, look);
    }
    looks.push({ id: mod.id, ...look });
  }
  return looks;
}

async function openLooks(inventory: Inventory) {
  const files = await filesOfGame(inventory);
  const view = gameViewOf(files);
  return { files, view, icons: await ifReadable(() => heroIcons(files, view)) };
}

/** The path of each hero's icon, by the hero's name. */
async function heroIcons(files: FileSet, view: GameView): Promise<Map<string, string>> {
  const bytes = await files.read(HEROES);
  const icons = new Map<string, string>();
  for (const [row, fields] of readResource(bytes, { file: HEROES }).kv3("DATA").object().entries()) {
    const icon = fields.kind === "object" ? fields.get("m_strIconImageSmall") : undefined;
    const name = await displayName(view, "hero", row);
    if (!name || icons.has(name) || icon?.kind !== "string") continue;
    icons.set(name, gamePathOf(icon.value) ?? icon.value);
  }
  return icons;
}

async function lookOf(mod: InstalledMod, game: Awaited<ReturnType<typeof openLooks>>): Promise<Omit<ModLook, "id">> {
  const own = await filesOfMod(mod);
  const subjects = await subjectsOfMod(game.view, own.paths());
  const largest = (pattern: RegExp) =>
    own
      .paths("vtex_c")
      .filter((path) => pattern.test(path))
      .sort((a, b) => (own.size(b) ?? 0) - (own.size(a) ?? 0))
      .slice(0, MOST_TRIED);
  // A model's texture is its skin laid out flat, which says less than the hero's face.
  const icon = game.icons?.get(subjects.heroes[0] ?? "") ?? [];
  for (const path of [largest(/^panorama\//), icon, largest(/color/), largest(/^/)].flat()) {
    const picture = await ifReadable(() => thumbnailOf(layeredFiles([own, game.files]), path));
    if (picture) return { ...subjects, picture };
  }
  return subjects;
}

async function thumbnailOf(files: FileSet, file: string): Promise<string | undefined> {
  const bytes = await files.read(file);
  const { width, height } = readTexture(readResource(bytes, { file }));
  return Math.min(width, height) >= SMALLEST_SIDE ? pictureOf(bytes, file, SIDE).url : undefined;
}
