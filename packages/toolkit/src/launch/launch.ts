import { spawn } from "node:child_process";
import { constants } from "node:os";
import { openInstall, startThroughSteam } from "@modmend/game";
import { ModmendError } from "../modmend-error.js";
import { findPlace } from "../node/place.js";
import { type Preparation, type PrepareOptions, prepareLaunch } from "./prepare.js";

/** Settings of {@link launch}. */
export interface LaunchOptions extends PrepareOptions {
  /** The program and its arguments, as Steam's `%command%` gives them. Default: ask Steam to start the game. */
  command?: readonly string[] | undefined;
  /** Called once the overlay is ready, just before the game starts. */
  onPrepared?: ((preparation: Preparation) => void) | undefined;
  /** Sends the command's standard output to standard error, for a caller whose own output must stay clean. */
  divertOutput?: boolean | undefined;
}

/** How a launch went. */
export interface LaunchResult extends Preparation {
  schemaVersion: 1;
  /** False only when the player cancelled the review. */
  started: boolean;
  /** The command's own exit code, or `null` when Steam started the game or nothing was started. */
  exitCode: number | null;
}

const GAME_PROGRAM = /[\\/]game[\\/]bin[\\/]win64[\\/][^\\/]+\.exe$/i;
const FORWARDED_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Brings the overlay up to date, then runs the game with its arguments and environment unchanged. */
export async function launch({
  command = [],
  onPrepared,
  divertOutput,
  ...given
}: LaunchOptions = {}): Promise<LaunchResult> {
  // With several installs, the one that Steam is starting is the one to repair.
  const starting = command.find((word) => GAME_PROGRAM.test(word))?.replace(GAME_PROGRAM, "");
  // A path in the launch options outlives a move of the game, and the overlay moves along.
  const game = starting && !(given.game && holdsGame(given.game)) ? starting : given.game;
  const options = { ...given, game };
  const preparation = await prepareLaunch(options);
  const result = {
    schemaVersion: 1,
    ...preparation,
    started: preparation.outcome !== "cancelled",
    exitCode: null,
  } as const;
  if (!result.started) return result;
  onPrepared?.(preparation);
  const [program, ...args] = command;
  if (program === undefined) {
    const { install, machine } = findPlace(options);
    await startThroughSteam(install, { machine });
  }
  const [exitCode = null] = await Promise.all([
    program === undefined ? undefined : run(program, args, divertOutput),
    preparation.outcome === "updated" && recordWhileStarting(options),
  ]);
  return { ...result, exitCode };
}

async function recordWhileStarting(options: PrepareOptions): Promise<void> {
  try {
    const { recordRest } = await import("../node/tasks/record-rest.js");
    await recordRest(findPlace({ ...options, onProgress: undefined }));
  } catch {
    // Nothing may disturb the game or its exit code, and a file that is left out is recorded when a rule asks for it.
  }
}

function holdsGame(path: string): boolean {
  try {
    return Boolean(openInstall(path));
  } catch {
    return false;
  }
}

function run(program: string, args: string[], divertOutput = false): Promise<number> {
  const child = spawn(program, args, { stdio: ["inherit", divertOutput ? 2 : "inherit", "inherit"] });
  // Steam stops a game by signalling the process that it started, which is this one.
  const forward = (signal: NodeJS.Signals) => child.kill(signal);
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  return new Promise<number>((resolve, reject) => {
    child.on("exit", (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)));
    child.on("error", (cause: NodeJS.ErrnoException) => {
      const message = `${program} could not be started (${cause.code}). Check the launch options in Steam.`;
      reject(new ModmendError("not-started", message, { cause }));
    });
  }).finally(() => {
    for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  });
}
