import { setTimeout as pause } from "node:timers/promises";
import { startThroughSteam } from "@modmend/game";
import type { LaunchResult } from "@modmend/plan";
import { afterGame } from "./after-game.js";
import { findInstall } from "./find-install.js";
import type { Preparation, PrepareOptions } from "./preparation.js";
import { prepareLaunch } from "./prepare.js";
import { gameToRepair, runGame } from "./run-game.js";

/** Settings of {@link launch}. */
export interface LaunchOptions extends PrepareOptions {
  /** The program and its arguments, as Steam's `%command%` gives them. Default: ask Steam to start the game. */
  command?: readonly string[] | undefined;
  /** Called once the overlay is ready, just before the game starts. */
  onPrepared?: ((preparation: Preparation) => void) | undefined;
  /** Called once the game, or Steam, has been started. Whatever follows runs beside the game, and can wait. */
  onStarted?: (() => void) | undefined;
  /** Sends the command's standard output to standard error, for a caller whose own output must stay clean. */
  divertOutput?: boolean | undefined;
}

/** Brings the overlay up to date, then runs the game with its arguments and environment unchanged, and looks for a crash. */
export async function launch({
  command = [],
  onPrepared,
  onStarted,
  divertOutput,
  ...given
}: LaunchOptions = {}): Promise<LaunchResult> {
  const options = { ...given, command, game: gameToRepair(command, given.game) };
  let record: (() => Promise<unknown>) | undefined;
  const prepared = await prepareLaunch({
    ...options,
    // History is recorded beside the running game, and in silence.
    onProgress: (progress) => record ?? given.onProgress?.(progress),
    defer: (work) => {
      record = work;
    },
  });
  const preparation = (await isStopped(options)) ? await callOff(options, prepared) : prepared;
  const started = preparation.outcome !== "cancelled";
  const [program, ...args] = started ? command : [];
  if (started) onPrepared?.(preparation);
  if (started && program === undefined) {
    const install = findInstall(options);
    await startThroughSteam(install, { machine: install.machine });
  }
  const playing = new AbortController();
  const game = program === undefined ? null : runGame(program, args, divertOutput).finally(() => playing.abort());
  if (started) onStarted?.();
  // Nothing may disturb the game or its exit code. The next launch does what this one could not.
  const recorded = record?.().catch(() => {});
  const lookUp = async () => {
    await recorded;
    if (started && (record || options.online)) {
      const quiet = { ...options, onProgress: undefined, signal: playing.signal };
      await import("./update.js")
        .then(({ lookUpForNextLaunch }) => lookUpForNextLaunch(findInstall(quiet)))
        .catch(() => {});
    }
    return [];
  };
  if (program === undefined) given.defer?.(lookUp);
  const [exitCode] = await Promise.all([game, program === undefined ? recorded : lookUp()]);
  const { notes = [], ...crash } = exitCode === null ? {} : await afterGame(options, exitCode);
  return { schemaVersion: 1, ...preparation, notes: [...preparation.notes, ...notes], started, exitCode, ...crash };
}

/** Preparing may have ended without a look at the signal, and a message to stop may be waiting for its turn. */
async function isStopped({ signal }: PrepareOptions): Promise<boolean> {
  if (signal) await pause(0);
  return signal?.aborted ?? false;
}

async function callOff(options: PrepareOptions, prepared: Preparation): Promise<Preparation> {
  const { ask: _, offer: __, ...rest } = options;
  // The mods were turned off for this launch alone.
  const left = options.noMods ? await prepareLaunch({ ...rest, noMods: false, signal: undefined }) : prepared;
  return { ...left, outcome: "cancelled" };
}
