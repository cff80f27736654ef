import { startThroughSteam } from "@modmend/game";
import { findPlace } from "../node/place.js";
import { type Preparation, type PrepareOptions, prepareLaunch } from "./prepare.js";
import { gameToRepair, runGame } from "./run-game.js";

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

/** Brings the overlay up to date, then runs the game with its arguments and environment unchanged. */
export async function launch({
  command = [],
  onPrepared,
  divertOutput,
  ...given
}: LaunchOptions = {}): Promise<LaunchResult> {
  const options = { ...given, game: gameToRepair(command, given.game) };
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
    program === undefined ? undefined : runGame(program, args, divertOutput),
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
