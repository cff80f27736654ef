import { join, resolve } from "node:path";
import { sha256Hex } from "@modmend/binary";
import {
  findPath,
  GameError,
  type GameInstall,
  locateInstall,
  type Machine,
  type ModScan,
  OVERLAY_FOLDER,
  openInstall,
  type ScanOptions,
  scanMods,
  thisMachine,
} from "@modmend/game";
import type { Rule } from "@modmend/rule";
import envPaths from "env-paths";
import type { TaskOptions } from "../progress.js";
import { LIBRARY_FILE, SETTINGS_FILE } from "./state/file-names.js";
import { peekText } from "./state/peek.js";

/** Which game a task is about, and where its state is kept. */
export interface InstallOptions extends TaskOptions {
  /** The game's folder, `game` or `game/citadel`. Default: the one that `findGames` remembers, else found through Steam. */
  game?: string | undefined;
  /** The folder for choices, history and caches. Default: `MODMEND_STATE`, else the platform's data folder. */
  state?: string | undefined;
  /** The rules to run. Default: `playerRules`. */
  rules?: readonly Rule[] | undefined;
  /** A module that calls `serveFirstCheck`. With one, the first check of an install runs on two threads. */
  worker?: URL | undefined;
  /** Replaces parts of what is known of this computer, for hosts and tests. */
  machine?: Partial<Machine> | undefined;
}

/** An install, with the folders that are ours. Finding it reads no mod and writes nothing. */
export interface Place {
  readonly options: InstallOptions;
  readonly machine: Machine;
  readonly install: GameInstall;
  /** The state of every install. */
  readonly stateRoot: string;
  /** The state of this install. */
  readonly stateFolder: string;
  readonly overlayFolder: string;
}

export function stateRootOf({ state, machine }: Pick<InstallOptions, "state" | "machine">): string {
  return resolve(state || (machine?.env ?? process.env).MODMEND_STATE || usualStateRoot());
}

export function usualStateRoot(): string {
  return envPaths("modmend", { suffix: "" }).data;
}

export function machineOf({ machine }: Pick<InstallOptions, "machine">): Machine {
  return { ...thisMachine(), ...machine };
}

export function findPlace(options: InstallOptions): Place {
  const machine = machineOf(options);
  const stateRoot = stateRootOf(options);
  const remembered = options.game === undefined ? rememberedInstall(stateRoot, machine) : undefined;
  const install = remembered ?? locate(options.game, machine);
  const key = sha256Hex(machine.platform === "win32" ? install.root.toLowerCase() : install.root).slice(0, 16);
  return {
    options,
    machine,
    install,
    stateRoot,
    stateFolder: join(stateRoot, "installs", key),
    overlayFolder: findPath(install.citadel, OVERLAY_FOLDER) ?? join(install.citadel, OVERLAY_FOLDER),
  };
}

/** The mods as they are now. With nothing mounted, the profile is the one that was last chosen here. */
export function scanPlace(
  { install, machine, stateFolder }: Place,
  known: Pick<ScanOptions, "names" | "gameinfo">,
): ModScan {
  return scanMods(install, {
    machine,
    ...known,
    lastProfile: () => peekText(join(stateFolder, LIBRARY_FILE), "profile"),
  });
}

// A game that is no longer at the remembered path has usually been moved by Steam, which then knows where it is.
function rememberedInstall(stateRoot: string, machine: Machine): GameInstall | undefined {
  const path = peekText(join(stateRoot, SETTINGS_FILE), "game");
  try {
    return path === undefined ? undefined : openInstall(path, machine);
  } catch (error) {
    if (error instanceof GameError && error.code !== "not-readable") return undefined;
    throw error;
  }
}

function locate(typed: string | undefined, machine: Machine): GameInstall {
  try {
    return locateInstall(typed, machine);
  } catch (cause) {
    if (typed !== undefined || !(cause instanceof GameError)) throw cause;
    const remedy = 'Give its folder with --game, or once and for all with "modmend games --use DIR".';
    throw new GameError(cause.code, cause.path, `${cause.message}\n${remedy}`, { cause });
  }
}
