import { spawn } from "node:child_process";
import { constants } from "node:os";
import { openInstall } from "@modmend/game";
import { ModmendError } from "@modmend/plan/internal";

const GAME_PROGRAM = /[\\/]game[\\/]bin[\\/]win64[\\/][^\\/]+\.exe$/i;
// On Windows, Node ends its children when it ends, unless they are detached, and a signal is only its console closing.
const DETACHED = process.platform === "win32";
const FORWARDED_SIGNALS = DETACHED ? [] : (["SIGINT", "SIGTERM", "SIGHUP"] as const);

/** With several installs, the one that Steam is starting is the one to repair. */
export function gameToRepair(command: readonly string[], given: string | undefined): string | undefined {
  const starting = command.find((word) => GAME_PROGRAM.test(word))?.replace(GAME_PROGRAM, "");
  // A path in the launch options outlives a move of the game, and the overlay moves along.
  return starting && !(given && holdsGame(given)) ? starting : given;
}

function holdsGame(path: string): boolean {
  try {
    return Boolean(openInstall(path));
  } catch {
    return false;
  }
}

/** Runs the game until it ends, and gives its exit code. */
export function runGame(program: string, args: string[], divertOutput = false): Promise<number> {
  const child = spawn(program, args, {
    stdio: ["inherit", divertOutput ? 2 : "inherit", "inherit"],
    detached: DETACHED,
  });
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
