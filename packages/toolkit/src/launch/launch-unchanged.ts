import { findInstallFor, lastLaunch, readLaunchFailure } from "@modmend/overlay/launch/internal";
import type { LaunchOptions } from "./launch.js";
import { gameToRepair, runGame } from "./run-game.js";
import { versionOf } from "./version.js";

/**
 * Runs the command if the overlay is up to date and there is nothing to ask, and gives its exit code. Otherwise it does
 * nothing and gives `undefined`, and `launch` is needed. It imports no rule, so it can be bundled on its own.
 */
export async function launchUnchanged(options: UnchangedLaunchOptions): Promise<number | undefined> {
  const [program, ...args] = options.command ?? [];
  const unanswered = unansweredIfUnchanged(options);
  if (program === undefined || unanswered === undefined || (options.remind && unanswered > 0)) return undefined;
  options.onPrepared?.({ outcome: "unchanged", unanswered, notes: [] });
  return runGame(program, args);
}

type UnchangedLaunchOptions = Pick<LaunchOptions, "game" | "state" | "command" | "remind" | "onPrepared">;

function unansweredIfUnchanged({ game, state, command = [] }: UnchangedLaunchOptions): number | undefined {
  try {
    const program = { version: versionOf({}), loadRules: async () => [] };
    const install = findInstallFor(program, { game: gameToRepair(command, game), state });
    const last = lastLaunch(install);
    return last?.waiting || readLaunchFailure(install) ? undefined : last?.unanswered;
  } catch {
    // `launch` meets the same fault, and reports it.
    return undefined;
  }
}
