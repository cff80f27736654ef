import { join, relative, sep } from "node:path";
import { isFolder, listFolder, realPathOf } from "../disk/read.js";
import type { GameInstall } from "../install.js";
import { noting } from "./notes.js";
import type { GeneratedLayer, ScanNote } from "./types.js";

export const DEFAULT_PROFILE = "default";
/** The names that the game loads from a mounted folder. */
export const SLOT = /^pak(?!00)(\d\d)_dir\.vpk$/i;

const ADDON_ROOT = /^(addons\d*|grimoire)$/i;
const MANAGER_FOLDER = /^(addons.*|grimoire.*|dmm_.*|shiv_.*|deadworks_.*|modmend.*)$/i;
// Managers' scratch space, and servers' folders, which count only as layers.
const NOT_MODS = /^(\.(?!disabled$).*|temp_reorder|replays|server_.*|.*\.pending)$/i;
// Deep enough for a download unpacked as it came: addons/<profile>/<mod>/<variant>.
const MAX_DEPTH = 3;

/** Tells whether a folder directly in `citadel` was made by a player or a tool. */
export function isManagerFolder(name: string): boolean {
  return MANAGER_FOLDER.test(name);
}

/** The kind of generated layer that a path relative to `citadel` is, if it is one. */
export function layerKind(path: string): Pick<GeneratedLayer, "kind" | "tool"> | undefined {
  if (/^dmm_/i.test(path)) return { kind: "overlay", tool: "Deadlock Mod Manager" };
  if (/^shiv_/i.test(path)) return { kind: "overlay", tool: "Shiv" };
  if (/^deadworks_/i.test(path)) return { kind: "deadworks", tool: "Deadworks" };
  if (/^addons\d*\/server_/i.test(path)) return { kind: "server", tool: "Deadlock Mod Manager" };
  return undefined;
}

export function citadelPath(install: GameInstall, file: string): string {
  const isInside = file.startsWith(install.citadel + sep);
  return (isInside ? file.slice(install.citadel.length + 1) : relative(install.citadel, file)).replaceAll(sep, "/");
}

/** Every folder in which managers or players keep mods, mounted or not, in the order in which managers mount them. */
export function addonFolders(install: Omit<GameInstall, "gameinfo">, notes: ScanNote[]): string[] {
  const seen = new Set([realPathOf(install.citadel), realPathOf(install.game), install.root]);
  const descend = (parent: string, keep: (name: string) => boolean, depth: number): string[] =>
    listFolder(parent)
      .filter((entry) => !entry.isFile() && keep(entry.name))
      .sort((a, b) => (depth === 0 ? rootOrder(a.name) - rootOrder(b.name) : 0))
      .flatMap((entry) => {
        const folder = join(parent, entry.name);
        const visit = () => {
          const real = isFolder(parent, entry) && realPathOf(folder);
          if (!real || seen.has(real)) return [];
          seen.add(real);
          return [folder, ...descend(folder, (name) => depth < MAX_DEPTH && !NOT_MODS.test(name), depth + 1)];
        };
        return noting(notes, "unreadable-folder", folder, visit) ?? [];
      });
  return descend(install.citadel, (name) => ADDON_ROOT.test(name), 0);
}

function rootOrder(name: string): number {
  return /^grimoire$/i.test(name) ? -1 : Number(name.slice("addons".length));
}
