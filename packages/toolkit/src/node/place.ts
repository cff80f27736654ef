import { join, resolve } from "node:path";
import { sha256Hex } from "@modmend/binary";
import { findPath, type GameInstall, locateInstall, type Machine, OVERLAY_FOLDER, thisMachine } from "@modmend/game";
import type { Rule } from "@modmend/rule";
import envPaths from "env-paths";
import type { TaskOptions } from "../progress.js";

/** Which game a task is about, and where its state is kept. */
export interface InstallOptions extends TaskOptions {
  /** The game's folder, `game` or `game/citadel`. Default: found through Steam. */
  game?: string | undefined;
  /** The folder for choices, history and caches. Default: `MODMEND_STATE`, else the platform's data folder. */
  state?: string | undefined;
  /** The rules to run. Default: `playerRules`. */
  rules?: readonly Rule[] | undefined;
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
  return resolve(state || (machine?.env ?? process.env).MODMEND_STATE || envPaths("modmend", { suffix: "" }).data);
}

export function findPlace(options: InstallOptions): Place {
  const machine = { ...thisMachine(), ...options.machine };
  const install = locateInstall(options.game, machine);
  const stateRoot = stateRootOf(options);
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
