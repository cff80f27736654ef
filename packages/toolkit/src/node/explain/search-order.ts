import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { type FileSet, FormatError } from "@modmend/binary";
import { GameError, OVERLAY_FOLDER, openArchive, openLayer } from "@modmend/game";
import { OVERLAY_FILE, readReceipt } from "@modmend/overlay/node";
import { openGame } from "../analysis/surroundings.js";
import type { InstalledMod } from "../survey/installed-mod.js";
import { findLooseFolders } from "../survey/loose-files.js";
import type { Survey } from "../survey/survey.js";
import { whyNotLoaded } from "../survey/wording.js";
import type { PathProvider } from "./types.js";

/** One place where the game looks for a file, or would if it were mounted. */
export interface Source extends Pick<PathProvider, "kind" | "name" | "file"> {
  readonly files: FileSet;
  /** Why the game does not look here. */
  readonly notLoaded?: string | undefined;
  /** The mods that its copy of a path comes from: one for a mod's archive, any number for the overlay. */
  modsBehind(path: string): InstalledMod[];
}

/** Everything that holds game files. */
export interface SearchOrder {
  /** In the order in which the game looks, ending with the game's own files. */
  readonly loaded: readonly Source[];
  readonly notLoaded: readonly Source[];
  readonly game: FileSet;
  winner(path: string): Source | undefined;
}

export async function readSearchOrder(survey: Survey): Promise<SearchOrder> {
  const others = [...(await layerSources(survey)), ...(await modSources(survey))];
  const loaded: Source[] = others.filter((it) => !it.notLoaded).sort((a, b) => a.position - b.position);
  const notLoaded: Source[] = others.filter((it) => it.notLoaded);
  // Within one folder, a VPK wins over a loose file.
  for (const { path, files } of await findLooseFolders(survey)) {
    const isAbove = (source: Source) => mountIndex(survey, folderOf(source)) <= mountIndex(survey, path);
    const source = { kind: "loose", name: "An unpacked mod", file: path, files, modsBehind: () => [] } as const;
    loaded.splice(loaded.findLastIndex(isAbove) + 1, 0, source);
  }
  const overlay = await overlaySource(survey);
  if (overlay?.notLoaded) notLoaded.unshift(overlay);
  else if (overlay) {
    const isAbove = (source: Source) => mountIndex(survey, folderOf(source)) < mountIndex(survey, OVERLAY_FOLDER);
    loaded.splice(survey.gameinfo.overlay === "first" ? 0 : loaded.findLastIndex(isAbove) + 1, 0, overlay);
  }
  const game = await openGame(survey.place);
  loaded.push({ kind: "game", name: "the game", file: "", files: game, modsBehind: () => [] });
  return { loaded, notLoaded, game, winner: (path) => loaded.find(({ files }) => files.has(path)) };
}

const folderOf = ({ kind, file }: Source) => (kind === "layer" || kind === "loose" ? file : posix.dirname(file));

function mountIndex({ gameinfo }: Survey, folder: string): number {
  return gameinfo.mounts.indexOf(posix.join("citadel", folder).toLowerCase());
}

async function modSources({ mods, scan }: Survey): Promise<(Source & { position: number })[]> {
  const sources = [];
  for (const archive of scan.archives) {
    const mod = mods.find(({ archives }) => archives.some(({ file }) => file === archive.file));
    const files = mod && (await unlessDamaged(openArchive(archive)));
    if (!mod || !files) continue;
    const notLoaded = archive.enabled ? undefined : whyNotLoaded(archive);
    const about = { kind: "mod", name: mod.name, file: archive.path } as const;
    sources.push({ ...about, files, notLoaded, position: archive.position ?? 0, modsBehind: () => [mod] });
  }
  return sources;
}

async function layerSources({ scan }: Survey): Promise<(Source & { position: number })[]> {
  const sources = [];
  for (const layer of scan.layers) {
    const files = await unlessDamaged(openLayer(layer));
    const name = layer.kind === "overlay" ? `${layer.tool}'s overlay` : `${layer.tool}'s server folder`;
    const about = { kind: "layer", name, file: layer.path, position: layer.position } as const;
    if (files) sources.push({ ...about, files, modsBehind: () => [] });
  }
  return sources;
}

async function overlaySource(survey: Survey): Promise<Source | undefined> {
  const { overlayFolder } = survey.place;
  const file = join(overlayFolder, OVERLAY_FILE);
  const files = existsSync(file) ? await unlessDamaged(openArchive({ file, chunks: [] })) : undefined;
  if (!files) return undefined;
  const repairs = readReceipt(overlayFolder)?.plan.repairs ?? [];
  const index = mountIndex(survey, OVERLAY_FOLDER);
  const isMounted = index >= 0 && index < mountIndex(survey, ".");
  return {
    kind: "overlay",
    name: "modmend's overlay",
    file: `${OVERLAY_FOLDER}/${OVERLAY_FILE}`,
    files,
    notLoaded: isMounted ? undefined : "gameinfo.gi does not mount it above the game.",
    modsBehind: (path) =>
      survey.mods.filter(({ id }) => repairs.some((it) => it.mod === id && it.outputs.includes(path))),
  };
}

/** The game cannot load a damaged file either, and the mod's own status reports it. */
export function unlessDamaged<T>(attempt: Promise<T>): Promise<T | undefined> {
  return attempt.catch((error: unknown) => {
    if (error instanceof FormatError || error instanceof GameError) return undefined;
    throw error;
  });
}
