import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { FileSet } from "@modmend/binary";
import { openArchive, openLayer, openModFiles } from "@modmend/game";
import { languagePosition, OVERLAY_FOLDER, openGame } from "@modmend/game/internal";
import { OVERLAY_FILE } from "@modmend/overlay/launch/internal";
import { readReceipt } from "@modmend/overlay/node";
import type { InstalledMod, Inventory } from "@modmend/overlay/node/internal";
import { unlessDamaged, whyNotLoaded } from "@modmend/overlay/node/internal";
import type { PathProvider } from "@modmend/plan/internal";

/** One place where the game looks for a file, or would if it were mounted. */
export interface Source extends Pick<PathProvider, "kind" | "name" | "file"> {
  readonly files: FileSet;
  /** Why the game does not look here. */
  readonly notLoaded?: string | undefined;
  /** Whether it is an overlay that was made for another build. */
  readonly isStale?: boolean;
  /** The mods that its copy of a path comes from: one for a mod's archive, any number for the overlay. */
  modsBehind(path: string): InstalledMod[];
}

/** Everything that holds game files. */
export interface SearchOrder {
  /** In the order in which the game looks, ending with the game's own files. */
  readonly loaded: readonly Source[];
  readonly notLoaded: readonly Source[];
  /** The loaded mods that cannot be opened, and so may hold anything. */
  readonly unread: readonly InstalledMod[];
  readonly game: FileSet;
  winner(path: string): Source | undefined;
}

export async function readSearchOrder(inventory: Inventory): Promise<SearchOrder> {
  const others = [...(await layerSources(inventory)), ...(await modSources(inventory))];
  const loaded: Source[] = others.filter((it) => !it.notLoaded).sort((a, b) => a.position - b.position);
  const notLoaded: Source[] = others.filter((it) => it.notLoaded);
  const overlay = await overlaySource(inventory);
  if (overlay?.notLoaded) notLoaded.unshift(overlay);
  else if (overlay) {
    const isAbove = (source: Source) => mountIndex(inventory, folderOf(source)) < mountIndex(inventory, OVERLAY_FOLDER);
    loaded.splice(inventory.gameinfo.overlay === "first" ? 0 : loaded.findLastIndex(isAbove) + 1, 0, overlay);
  }
  const { files: game } = await openGame(inventory.install);
  loaded.push({ kind: "game", name: "the game", file: "", files: game, modsBehind: () => [] });
  const unread = inventory.mods.filter(({ archives }) => archives.some((it) => it.position !== undefined && !it.opens));
  return { loaded, notLoaded, unread, game, winner: (path) => loaded.find(({ files }) => files.has(path)) };
}

const folderOf = ({ kind, file }: Source) => (kind === "layer" ? file : posix.dirname(file));

function mountIndex({ gameinfo }: Inventory, folder: string): number {
  const index = gameinfo.mounts.indexOf(posix.join("citadel", folder).toLowerCase());
  return index < 0 && /^\.\.\/citadel_/i.test(folder) ? languagePosition(gameinfo) - 0.5 : index;
}

async function modSources({ mods, scan }: Inventory): Promise<(Source & { position: number })[]> {
  const sources = [];
  for (const archive of scan.archives) {
    const mod = mods.find(({ archives }) => archives.some(({ file }) => file === archive.file));
    const files = mod && (await unlessDamaged(openModFiles(archive)));
    if (!mod || !files) continue;
    const notLoaded = archive.enabled ? mod.notLoaded : whyNotLoaded(archive);
    const about = { kind: archive.loose ? "loose" : "mod", name: mod.name, file: archive.path } as const;
    sources.push({ ...about, files, notLoaded, position: archive.position ?? 0, modsBehind: () => [mod] });
  }
  return sources;
}

async function layerSources({ scan }: Inventory): Promise<(Source & { position: number })[]> {
  const sources = [];
  for (const layer of scan.layers) {
    const files = await unlessDamaged(openLayer(layer));
    const name = layer.kind === "overlay" ? `${layer.tool}'s overlay` : `${layer.tool}'s server folder`;
    const about = { kind: "layer", name, file: layer.path, position: layer.position } as const;
    if (files) sources.push({ ...about, files, modsBehind: () => [] });
  }
  return sources;
}

async function overlaySource(inventory: Inventory): Promise<Source | undefined> {
  const { overlayFolder } = inventory.install;
  const file = join(overlayFolder, OVERLAY_FILE);
  const files = existsSync(file) ? await unlessDamaged(openArchive({ file, chunks: [] })) : undefined;
  if (!files) return undefined;
  const { repairs = [], build } = readReceipt(overlayFolder)?.plan ?? {};
  const index = mountIndex(inventory, OVERLAY_FOLDER);
  const isMounted = index >= 0 && index < mountIndex(inventory, ".");
  return {
    kind: "overlay",
    name: "modmend's overlay",
    file: `${OVERLAY_FOLDER}/${OVERLAY_FILE}`,
    files,
    isStale: build !== inventory.build,
    notLoaded: isMounted ? undefined : "gameinfo.gi does not mount it above the game.",
    modsBehind: (path) =>
      inventory.mods.filter(({ id }) => repairs.some((it) => it.mod === id && it.outputs.includes(path))),
  };
}
