import { join, resolve } from "node:path";
import { sha256Hex } from "@modmend/binary";
import type { GameInstall, Machine, ModScan, ScanOptions } from "@modmend/game";
import { GameError, locateInstall, openInstall, scanMods, thisMachine } from "@modmend/game";
import { findPath, OVERLAY_FOLDER } from "@modmend/game/internal";
import type { Note } from "@modmend/plan";
import type { TaskOptions } from "@modmend/plan/internal";
import { action } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import envPaths from "env-paths";
import { Cache } from "./cache.js";
import { CACHE_FOLDER, LIBRARY_FILE, SETTINGS_FILE } from "./file-names.js";
import { peekText } from "./peek.js";

/** Which game a task is about, and where its state is kept. */
export interface InstallOptions extends TaskOptions {
  /** The game's folder, `game` or `game/citadel`. Default: the one that `findGames` remembers, else found through Steam. */
  game?: string | undefined;
  /** The folder for choices, history and the cache. Default: `MODMEND_STATE`, else the platform's data folder. */
  state?: string | undefined;
  /** Whether this task may look up old game files on GitHub. Default: the install's setting, which starts off. */
  online?: boolean | undefined;
  /** The rules to run. Default: `playerRules`. */
  rules?: readonly Rule[] | undefined;
  /**
   * Takes the recording of the game's history, which can wait until the result has been shown. Run it before you exit.
   * Default: it is done before the task resolves.
   */
  defer?: ((record: () => Promise<Note[]>) => void) | undefined;
  /** The game's program and its arguments, as Steam's `%command%` gives them. They may name the game's language. */
  command?: readonly string[] | undefined;
  /** Replaces parts of what is known of this computer, for hosts and tests. */
  machine?: Partial<Machine> | undefined;
}

/** The program that works on an install. */
export interface Program {
  /** Changes with its code. Nothing that another version has cached is believed. */
  readonly version: string;
  /** Called only when something has to be planned or recorded. */
  loadRules(): Promise<readonly Rule[]>;
}

/** One copy of the game, with the folders that are ours. Finding it reads no mod and writes nothing. */
export interface Install extends GameInstall, Program {
  readonly options: InstallOptions;
  readonly machine: Machine;
  /** The state of every install. */
  readonly stateRoot: string;
  /** The state of this install. */
  readonly stateFolder: string;
  readonly overlayFolder: string;
  readonly cache: Cache;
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

export function findInstallFor(program: Program, options: InstallOptions): Install {
  const machine = machineOf(options);
  const stateRoot = stateRootOf(options);
  const remembered = options.game === undefined ? rememberedInstall(stateRoot, machine) : undefined;
  const game = remembered ?? locate(options.game, machine);
  const key = sha256Hex(machine.platform === "win32" ? game.root.toLowerCase() : game.root).slice(0, 16);
  const stateFolder = join(stateRoot, "installs", key);
  return {
    ...game,
    ...program,
    options,
    machine,
    stateRoot,
    stateFolder,
    overlayFolder: findPath(game.citadel, OVERLAY_FOLDER) ?? join(game.citadel, OVERLAY_FOLDER),
    cache: new Cache(join(stateFolder, CACHE_FOLDER), program.version),
  };
}

/** The mods as they are now. With nothing mounted, the profile is the one that was last chosen here. */
export function scanInstall(install: Install, known: Pick<ScanOptions, "names" | "gameinfo">): ModScan {
  const lastProfile = () => peekText(join(install.stateFolder, LIBRARY_FILE), "profile");
  const launchOptions = install.options.command?.join(" ") || undefined;
  return scanMods(install, { machine: install.machine, launchOptions, ...known, lastProfile });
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
    const message = `${cause.message} Tell modmend where the game is.`;
    throw Object.assign(new GameError(cause.code, cause.path, message, { cause }), { next: action("chooseGame") });
  }
}
