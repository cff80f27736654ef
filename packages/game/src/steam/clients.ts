import { join } from "node:path";
import { findPath, listFolder, realPathOf } from "../disk/read.js";
import type { Machine } from "../machine/machine.js";
import { type Problem, tolerate } from "./problems.js";

/** An installation of Steam. */
export interface SteamClient {
  /** The real path of its folder. */
  readonly root: string;
  /** How it was installed, which decides how it is started. */
  readonly kind: "native" | "flatpak" | "snap" | "crossover";
  /** The CrossOver bottle that holds it. */
  readonly bottle?: string;
}

export const APP_ID = "1422450";
export const FLATPAK_ID = "com.valvesoftware.Steam";

export function findSteamClients(machine: Machine, problems: Problem[]): SteamClient[] {
  const clients = new Map<string, SteamClient>();
  for (const candidate of tolerate(problems, () => candidates(machine)) ?? []) {
    const root = tolerate(problems, () => {
      const path = localPath(candidate.root, candidate, machine);
      return path && realPathOf(path);
    });
    if (root && !clients.has(pathKey(root, machine))) clients.set(pathKey(root, machine), { ...candidate, root });
  }
  return [...clients.values()];
}

/** Equal for two real paths of the same folder. The registry spells Steam's in lower case. */
export function pathKey(path: string, { platform }: Machine): string {
  return platform === "win32" ? path.toLowerCase() : path;
}

/** Where a path that this Steam wrote is to be found from here. */
export function localPath(path: string, { bottle }: SteamClient, machine: Machine): string | undefined {
  const drives = bottle ? join(bottle, "dosdevices") : machine.drives;
  return drives && /^[a-z]:/i.test(path) ? findPath(drives, path) : path;
}

function candidates(machine: Machine): SteamClient[] {
  const { platform, home, env } = machine;
  const under = (base: string, kind: SteamClient["kind"], paths: string[]) =>
    paths.map((path) => ({ kind, root: join(base, path) }));
  if (platform === "win32") {
    const roots = [
      machine.readRegistry("HKCU\\SOFTWARE\\Valve\\Steam", "SteamPath"),
      machine.readRegistry("HKLM\\SOFTWARE\\WOW6432Node\\Valve\\Steam", "InstallPath"),
      "C:\\Program Files (x86)\\Steam",
      "C:\\Program Files\\Steam",
    ];
    return roots.flatMap((root) => (root ? { kind: "native", root } : []));
  }
  if (platform === "darwin") {
    const bottles = join(home, "Library/Application Support/CrossOver/Bottles");
    return listFolder(bottles).map(({ name }) => ({
      kind: "crossover",
      root: join(bottles, name, "drive_c/Program Files (x86)/Steam"),
      bottle: join(bottles, name),
    }));
  }
  const usual = [".steam/steam", ".steam/root", ".local/share/Steam"];
  return [
    ...under(home, "native", [...usual, ".steam/debian-installation"]),
    ...(env.XDG_DATA_HOME ? under(env.XDG_DATA_HOME, "native", ["Steam"]) : []),
    ...under(join(home, ".var/app", FLATPAK_ID), "flatpak", ["data/Steam", ...usual]),
    ...under(join(home, "snap/steam/common"), "snap", [".local/share/Steam"]),
  ];
}
