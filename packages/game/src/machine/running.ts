import { closeSync, openSync } from "node:fs";
import { join, win32 } from "node:path";
import type { GameInstall } from "../install.js";
import { type Machine, thisMachine } from "./machine.js";
import type { ProcessEntry } from "./process-list.js";

const GAME = /^(deadlock\.exe|project8(\.exe)?)$/i;
const STEAM = /^(steam(\.exe|_osx)?|steamwebhelper(\.exe)?)$/i;
const WINE_LOADER = /^wine(64)?(-preloader)?$/;

/**
 * Tells whether the game is running, or `undefined` when this process cannot see. A wrapper, script or editor that
 * only has the game's path among its arguments does not count, and neither do we or our ancestors.
 */
export function isGameRunning(install: GameInstall, machine: Machine = thisMachine()): boolean | undefined {
  if (machine.platform === "win32" && isIdleProgram(join(install.game, "bin/win64/deadlock.exe"))) return false;
  const processes = machine.listProcesses();
  if (!processes) return undefined;
  const games = processes.filter((entry) => GAME.test(programName(entry)));
  if (games.length === 0) return false;
  const ours = ancestry(processes, machine.pid);
  return games.some(({ pid }) => !ours.has(pid));
}

/** Tells whether Steam is running, or `undefined` when this process cannot see. */
export function isSteamRunning(machine: Machine = thisMachine()): boolean | undefined {
  return machine.listProcesses()?.some((entry) => STEAM.test(programName(entry)));
}

// Windows grants no write access to a running program. Asking for it changes nothing, and saves starting tasklist.
function isIdleProgram(file: string): boolean {
  try {
    closeSync(openSync(file, "r+"));
    return true;
  } catch {
    return false;
  }
}

function programName({ command }: ProcessEntry): string {
  const program = command.find((word) => !WINE_LOADER.test(win32.basename(word))) ?? "";
  // Wine can show a Windows program's whole command line as its first word.
  return win32.basename(/^[a-z]:\\.*?\.exe(?= |$)/i.exec(program)?.[0] ?? program);
}

function ancestry(processes: readonly ProcessEntry[], start: number): Set<number> {
  const byId = new Map(processes.map((entry) => [entry.pid, entry]));
  const chain = new Set<number>();
  for (let pid: number | undefined = start; pid !== undefined && !chain.has(pid); pid = byId.get(pid)?.parent) {
    chain.add(pid);
  }
  return chain;
}
