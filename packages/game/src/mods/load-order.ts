import { isAbsolute, sep } from "node:path";
import { fileName } from "@modmend/binary/internal";
import { listArchives } from "../disk/archive-files.js";
import { findPath, realPathOf } from "../disk/read.js";
import type { Gameinfo } from "../gameinfo/inspect.js";
import { GAME_MOUNT, OVERLAY_MOUNT } from "../gameinfo/search-paths.js";
import type { GameInstall } from "../install.js";
import { DISABLED_NAME } from "./dmm.js";
import { citadelPath, layerKind, SLOT } from "./folders.js";
import { GENERATED_SLOT } from "./grimoire.js";
import type { LanguageFolder } from "./language-folders.js";
import { findLooseMod } from "./loose-mod.js";
import { noting } from "./notes.js";
import type { GeneratedLayer, ModArchive, NotLoadedReason, ScanNote } from "./types.js";

export interface LoadOrderInput {
  install: GameInstall;
  gameinfo: Gameinfo;
  languages: readonly LanguageFolder[];
  /** Absolute paths of the folders that may hold mods, mounted or not. */
  folders: readonly string[];
  isParked: (name: string) => boolean;
  notes: ScanNote[];
}

interface ModFolder {
  folder: string;
  blocked: NotLoadedReason | undefined;
  language?: LanguageFolder;
}

/** Decides from `gameinfo.gi` and the folders alone what loads, and in which order: folder first, then lowest number. */
export function readLoadOrder(input: LoadOrderInput): { archives: ModArchive[]; layers: GeneratedLayer[] } {
  const archives: ModArchive[] = [];
  const layers: GeneratedLayer[] = [];
  let position = 0;
  const enable = (archive: ModArchive): ModArchive => ({ ...archive, position: position++ });
  for (const place of foldersInOrder(input)) {
    const { folder, blocked } = place;
    const path = citadelPath(input.install, folder);
    const found = archivesIn(place, input);
    const kind = layerKind(path);
    const generated = found.filter((archive) => archive.enabled && (kind || GENERATED_SLOT.test(archive.path)));
    if (!blocked && (kind || generated.length > 0)) {
      const source = kind ?? { kind: "overlay", tool: "Grimoire" };
      layers.push({ ...source, path, folder, position: position++, archives: generated.map(enable) });
    }
    const own = kind
      ? []
      : [...found.filter((archive) => !GENERATED_SLOT.test(archive.path)), ...looseIn(place, input)];
    archives.push(...own.map((archive) => (archive.enabled ? enable(archive) : archive)));
  }
  return {
    archives: [...archives.filter(({ enabled }) => enabled), ...archives.filter(({ enabled }) => !enabled)],
    layers,
  };
}

/** How many mounts win over the language folder. Without its line, the engine puts it directly above the game. */
export function languagePosition({ mounts, language }: Gameinfo): number {
  return Math.min(language?.position ?? mounts.length, mounts.indexOf(GAME_MOUNT));
}

function foldersInOrder({ install, gameinfo, languages, folders, notes }: LoadOrderInput): ModFolder[] {
  const gameIndex = gameinfo.mounts.indexOf(GAME_MOUNT);
  const byMount = gameinfo.mounts.map((mount, index): ModFolder[] => {
    // Valve's own layers are the folders beside citadel, apart from any that a guide made the player add.
    if (mount === OVERLAY_MOUNT || /^(citadel|core|citadel_lv)$|\*/.test(mount)) return [];
    const folder = noting(notes, "unreadable-folder", mount, () =>
      findPath(isAbsolute(mount) ? "" : install.game, mount),
    );
    return folder ? [{ folder, blocked: index > gameIndex ? "below-game" : undefined }] : [];
  });
  const byLanguage = languages
    .filter(({ folder }) => !byMount.flat().some((it) => it.folder.toLowerCase() === folder.toLowerCase()))
    .map((it): ModFolder => ({ folder: it.folder, blocked: it.loads ? undefined : "language", language: it }));
  const mounted = byMount.toSpliced(languagePosition(gameinfo), 0, byLanguage).flat();
  const seen = new Set<string | undefined>();
  return [...mounted, ...folders.map((folder) => ({ folder, blocked: "not-mounted" as const }))].flatMap((entry) => {
    const real = realPathOf(entry.folder)?.toLowerCase();
    if (seen.has(real)) return [];
    seen.add(real);
    // Where the file system ignores case, only a listing gives a folder's true spelling.
    const listed = folders.find((folder) => folder.toLowerCase() === entry.folder.toLowerCase());
    return { ...entry, folder: listed ?? entry.folder };
  });
}

function archivesIn({ folder, blocked, language }: ModFolder, input: LoadOrderInput): ModArchive[] {
  const found = noting(input.notes, "unreadable-folder", folder, () => listArchives(folder)) ?? [];
  return found.flatMap((files) => {
    if (language && !language.isMod(files.file)) return [];
    const path = citadelPath(input.install, files.file);
    if (/(^|\/)pak\d\d_\d{3}\.vpk$/i.test(path)) {
      const message = `${path} is one part of a mod whose _dir file is missing. Reinstall that mod, or delete this file.`;
      input.notes.push({ code: "lone-chunk", path, message });
      return [];
    }
    const notLoaded = ownReason(path, input.isParked) ?? blocked;
    return {
      path,
      ...files,
      enabled: !notLoaded,
      ...(notLoaded && { notLoaded }),
      ...(language && { inLanguageFolder: true }),
    };
  });
}

// Within one folder a VPK wins over a loose file, so these come last.
function looseIn({ folder, blocked, language }: ModFolder, { install, folders, notes }: LoadOrderInput): ModArchive[] {
  const path = citadelPath(install, folder);
  // Below a mod folder, one that nothing mounts is a download as it was unpacked.
  if (language || (blocked === "not-mounted" && path.includes("/"))) return [];
  // The scan has listed the subfolders of the usual places, and most have none.
  const isTop = folders.includes(folder) && path.split("/").length <= 2;
  if (isTop && !folders.some((it) => it.startsWith(folder + sep))) return [];
  const files = noting(notes, "unreadable-folder", folder, () => findLooseMod(folder));
  return files ? [{ path: `${path}/*`, ...files, enabled: !blocked, ...(blocked && { notLoaded: blocked }) }] : [];
}

function ownReason(path: string, isParked: LoadOrderInput["isParked"]): NotLoadedReason | undefined {
  const name = fileName(path);
  if (/\/\.disabled\//i.test(path)) return isParked(name) ? "parked" : "disabled";
  if (/\.disabled$/i.test(name) || DISABLED_NAME.test(name)) return "disabled";
  return SLOT.test(name) ? undefined : "name";
}
