import { spawn } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { listProcesses, type ProcessEntry } from "./process-list.js";
import { readRegistry } from "./registry.js";

/** Environment variables. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Everything about the computer that is not a file, so that a host or a test can describe another one. */
export interface Machine {
  /** As `process.platform`. */
  readonly platform: string;
  /** The user's home folder. */
  readonly home: string;
  /** The environment. */
  readonly env: Environment;
  /** Our own process id. */
  readonly pid: number;
  /** For Windows paths seen from another system: a folder with `c:`, `d:`… in it, like Wine's `dosdevices`. */
  readonly drives?: string;
  /** The running processes, or `undefined` when they cannot be listed. */
  listProcesses(): readonly ProcessEntry[] | undefined;
  /** A text value of the Windows registry. */
  readRegistry(key: string, name: string): string | undefined;
  /** Starts a program that outlives us, with no shell. Rejects when it cannot be started. */
  start(program: string, args: readonly string[], env: Environment): Promise<void>;
}

/** The computer that this process runs on. */
export function thisMachine(): Machine {
  const { platform, env, pid } = process;
  return { platform, env, pid, home: homedir(), listProcesses, readRegistry, start };
}

function start(program: string, args: readonly string[], env: Environment): Promise<void> {
  return new Promise((resolve, reject) => {
    spawn(program, args, { env, detached: true, stdio: "ignore" }).on("spawn", resolve).on("error", reject).unref();
  });
}

/** Where programs keep their settings and data, most usual first. */
export function appDataFolders({ platform, home, env }: Machine): string[] {
  if (platform === "darwin") return [join(home, "Library/Application Support")];
  if (platform === "win32") {
    return [env.APPDATA || join(home, "AppData/Roaming"), env.LOCALAPPDATA || join(home, "AppData/Local")];
  }
  return [env.XDG_DATA_HOME || join(home, ".local/share"), env.XDG_CONFIG_HOME || join(home, ".config")];
}
